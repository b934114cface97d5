"""One measurement per module, building the Breakdown.

Each entry point takes a `Memo` and imports its decoder or network only on a cache miss.
"""

"""One measurement per module, building the Breakdown.

Each entry point takes a `Memo` and decodes, or loads its network, only on a cache miss.
"""

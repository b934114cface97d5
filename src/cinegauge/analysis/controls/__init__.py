"""Planted faults and harmless changes: does each metric move when it should, and only then."""

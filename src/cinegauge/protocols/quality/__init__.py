"""VBench's quality dimensions, computed within shots."""

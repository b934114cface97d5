"""The pipeline from a suite and its videos to a stored run."""

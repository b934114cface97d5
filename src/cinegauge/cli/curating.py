"""The commands that make a dataset, and check its captions."""

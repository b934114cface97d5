"""Operators that users train: a linear head on the features of a frozen image encoder."""

"""Blind studies: what is shown to people, and what they answer."""

"""The tasks in which people mark or correct what a model drafted, and compare no models."""

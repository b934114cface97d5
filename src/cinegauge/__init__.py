"""Measure how well a video generator makes film."""

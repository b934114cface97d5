"""A Wan small enough for a laptop, and the rendered takes that it can learn."""

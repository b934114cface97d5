"""What the networks work in here: float32, or that which PRECISION names, such as int8."""

import os

ARITHMETIC = os.environ.get("PRECISION", "float32")

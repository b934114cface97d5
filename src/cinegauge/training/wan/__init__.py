"""MEV-Wan: Wan with a second cross-attention, over the captions of timed events."""

"""Ranking studies run in another survey tool: the kit that goes out, and what comes back."""

"""Machine scores held against people's ratings."""

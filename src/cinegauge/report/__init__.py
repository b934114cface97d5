"""A run as people read it: tables, a page, and the terminal."""

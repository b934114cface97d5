"""The rating web app."""

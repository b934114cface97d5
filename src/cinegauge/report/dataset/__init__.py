"""A curated dataset's files, and its funnel page."""

"""Verdicts and their aggregation, with taxonomies, rubrics and questions as data files."""

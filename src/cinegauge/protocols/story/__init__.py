"""The five dimensions on which people rank multi-shot stories, scored automatically."""

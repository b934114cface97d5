"""What a run's verdicts add up to."""

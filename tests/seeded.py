from hypothesis import HealthCheck, settings


def seeded(examples):
    """The same examples for the same code, and no clock that a busy machine could trip."""
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
    )

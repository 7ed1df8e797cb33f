from hypothesis import HealthCheck, settings

# Seeded, and with no deadline: the same examples every run, however busy the machine.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """The longest test goes first, so that no run ends by waiting for it alone."""
    items.sort(key=lambda item: "rehearsal_follows" not in item.name)

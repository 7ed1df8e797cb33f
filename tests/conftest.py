from hypothesis import HealthCheck, settings

# Seeded, and with no deadline: the same examples every run, however busy the machine.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")

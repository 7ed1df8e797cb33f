"""Settings, the runtime directory and the supervisor."""

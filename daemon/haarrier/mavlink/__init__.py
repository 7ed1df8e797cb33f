"""The autopilot's port and what is said over it."""

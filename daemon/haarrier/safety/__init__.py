"""Faults, the flight envelope and the state machine that applies them."""

"""Rehearsal flights: a simulated vehicle and a rendered camera."""

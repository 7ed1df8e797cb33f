"""Cameras and the board's own health."""

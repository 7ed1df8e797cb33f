"""Seeing: the cascade engine, the person detector and the target lock."""

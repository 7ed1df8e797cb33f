"""Shared-memory rings between the workers."""

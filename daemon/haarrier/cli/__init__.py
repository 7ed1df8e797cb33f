"""The haarrier command."""

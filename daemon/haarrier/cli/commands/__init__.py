"""One module a command, which it names `command`. Heavy imports wait until it runs."""

"""One module for each command, with a `register(commands)`. Heavy imports wait until the command runs."""

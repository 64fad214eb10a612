"""The `hrdesk` command: the only part that knows every other."""

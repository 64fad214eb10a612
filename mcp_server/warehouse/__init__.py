"""People and their history, read-only. The simulator and an import fill the same tables."""

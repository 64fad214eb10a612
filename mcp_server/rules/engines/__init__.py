"""Pure functions from a request, a record and the rules to findings. No clock, database or policy number."""

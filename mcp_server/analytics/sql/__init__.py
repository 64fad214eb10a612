"""Governed SQL: one aggregate SELECT over a view that is built for the caller."""

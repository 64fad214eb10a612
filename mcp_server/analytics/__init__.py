"""Governed people analytics: metrics defined once, scoped to the caller, under disclosure control."""

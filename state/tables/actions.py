"""Writes that wait for a person, and what they made."""

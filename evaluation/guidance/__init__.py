"""Measuring which questions get an approved answer."""

"""Gathering what an engine needs, and wording what it found."""

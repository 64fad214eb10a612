"""Writes. Each is previewed first, and happens once, when the person who asked confirms it."""

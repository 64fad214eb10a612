"""Whom a document applies to, and who may read it."""

"""Deciding a request against the policy."""

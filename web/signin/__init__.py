"""Signing in to a company's workspace, and telling the demo's visitors apart."""

"""Fitting the models that read messages, and scoring them on examples that they were not fitted to."""

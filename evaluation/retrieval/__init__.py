"""Fitting and measuring policy search on labelled questions."""

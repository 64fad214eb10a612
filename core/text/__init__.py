"""The one text layer: words, spelling, numbers and dates."""

"""Building history from rosters: exports that list the employees on one day."""

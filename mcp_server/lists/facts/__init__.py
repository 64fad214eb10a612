"""What a list can show of each person. A fact is a function that gives its `Measure`."""

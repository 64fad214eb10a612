"""Reading HR exports, as people and spreadsheets really save them, into the warehouse."""

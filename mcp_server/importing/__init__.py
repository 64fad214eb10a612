"""Importing HR exports (CSV files and workbooks) into the warehouse."""

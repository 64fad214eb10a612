"""Adding, replacing and withdrawing the files of the policies folder. No file is ever destroyed."""

"""What HR adds to the policies: approved answers, contacts, and the differences between editions."""

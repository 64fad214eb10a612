"""Who may see what. Everything that is not granted in policy.yaml is denied."""

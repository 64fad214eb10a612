"""Plain, slow calculations that share no code with the product, to check it against."""

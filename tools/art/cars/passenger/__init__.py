"""Cars that can be walked through. Each has an outer wall of the same size, used as a facade."""

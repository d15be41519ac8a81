"""What a hero rides: each file has the prop that he takes it from, and how it moves him."""

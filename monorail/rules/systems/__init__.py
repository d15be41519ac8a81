"""The systems: one rule to a file, each a function over the world. `World.step` orders them."""

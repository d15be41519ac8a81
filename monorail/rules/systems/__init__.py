"""One rule to a file, each a function over the world. `World.step` lists them in order."""

"""Sound: events and the world's state become sound effects, which the mixer plays over music."""

"""A race with a second train: its pace, its wreck, and the ladders that lean on it."""

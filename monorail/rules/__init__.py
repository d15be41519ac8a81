"""The game itself, in whole numbers: the same level, seed and buttons give the same run."""

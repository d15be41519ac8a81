"""A junction: the signal that chooses a line, its signalman, and the buffers and sheds on it."""

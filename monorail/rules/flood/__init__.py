"""The flood: its level, what floats on it, swimming in it, and surfing its wave."""

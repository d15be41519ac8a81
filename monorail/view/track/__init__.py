"""Draws track that leaves the ground: its curves, its trestles and their collapse."""

"""Draws the cars from a level's tiles, with their couplings and signs."""

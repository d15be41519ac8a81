"""Draws the cars from a level's tiles."""

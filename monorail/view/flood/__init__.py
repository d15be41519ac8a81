"""Draws a flood: the water, what lives and floats in it, and the heroes who are in it."""

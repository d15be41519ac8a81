"""Draws a tramway, the tubs on it and who is in them."""

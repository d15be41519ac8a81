"""Draws a boss who follows the train and eats it."""

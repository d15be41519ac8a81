"""Draws the gallop: the steeds, and what they meet beside the line."""

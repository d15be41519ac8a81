"""Gameplay: the ride, the cards over it, and the replay viewer."""

"""The systems that act on a hero: the player controller, his gun and his health."""

"""The train in motion: where cars and movers go, and what that does to those in their way."""

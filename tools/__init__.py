"""What it takes to make the game, as opposed to playing it."""

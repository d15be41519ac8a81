"""What the game keeps for the player, in the per-user folder."""

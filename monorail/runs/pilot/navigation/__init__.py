"""What stands in for a player's ability to see which way leads through the train."""

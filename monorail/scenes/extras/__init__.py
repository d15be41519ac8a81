"""The reasons to come back: the dares, the wardrobe and the screen of records."""

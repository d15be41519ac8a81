"""Images, sprite sheets, fonts, the palette and caches. It does not depend on the game."""

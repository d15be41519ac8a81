"""The body and display bitmap fonts. Their letters are drawn as text in glyphs/."""

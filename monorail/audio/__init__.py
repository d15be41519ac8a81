"""What the player hears: events become sounds, and the speaker plays them under the music."""

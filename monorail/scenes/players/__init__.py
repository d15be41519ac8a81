"""Who is playing, and with what: joining, leaving, and replacing an unplugged pad."""

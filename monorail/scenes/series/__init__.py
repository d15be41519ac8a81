"""What opens after the ending: the marathon and the boss rush, each a series of timed legs."""

"""The sources of every effect and tune. `python -m tools.sound` renders them all again."""

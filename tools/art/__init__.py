"""The sources of every picture. `python -m tools.art` draws them all again."""

"""The gang. A new breed is one file here, one line in breeds.py, one sprite sheet and one tile."""

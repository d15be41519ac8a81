"""The sound effects. Each is a function that returns a signal, and is listed in mastering.py."""

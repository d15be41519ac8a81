"""The bosses' behaviour, one to a file. They are registered in bad_guys/registry.py."""

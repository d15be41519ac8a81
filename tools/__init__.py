"""Development tools. Each module here, and each package with a `__main__`, is a command."""

"""The checks of one kind of set piece each."""

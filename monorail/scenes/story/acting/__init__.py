"""Acted shots: a timeline says where all is at a tick, and a stage draws it. Neither has state."""

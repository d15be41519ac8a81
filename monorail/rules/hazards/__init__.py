"""Trackside hazards, which sweep the train as the land goes by. The base is entities/hazard.py."""

"""Reads and checks a level's own sheets, sceneries, sounds and tunes. See docs/pack-art.md.

Each `find_` function takes the text that a designer wrote and the file that it is written in. It
adds what it reads to the context's `own_files`, and returns the name by which the game loads it.
A map's own file comes before the stock of that name, so that new stock changes no map.
"""

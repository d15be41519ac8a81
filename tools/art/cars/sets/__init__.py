"""The rolling stock of particular trains. Each folder's `PIECES` is a tileset of its name."""

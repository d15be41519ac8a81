"""From a ParsedMap to a train: its cars, their terrain, the things on them and their art."""

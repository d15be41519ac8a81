"""From a ParsedMap to a train."""

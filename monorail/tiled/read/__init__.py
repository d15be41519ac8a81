"""From files to a ParsedMap."""

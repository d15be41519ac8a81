"""From files to a ParsedMap: finds, bounds and repairs them, and has pytmx parse them."""

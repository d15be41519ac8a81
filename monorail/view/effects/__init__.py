"""Visual effects, which have no part in the rules: particles, debris, smoke and screen shake."""

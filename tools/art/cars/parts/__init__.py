"""Parts and materials that several cars share."""

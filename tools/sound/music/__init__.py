"""The music: text scores in scores/, played on synthesised instruments."""

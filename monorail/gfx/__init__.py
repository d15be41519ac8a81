"""Images, sprite sheets, fonts and their caches. Nothing here knows of trains."""

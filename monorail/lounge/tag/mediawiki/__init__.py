"""Wikipedia, or any other MediaWiki, as somewhere to play Tag."""

from monorail.lounge.tag.mediawiki.library import MediaWiki

WIKIPEDIA = "https://en.wikipedia.org/w/api.php"

__all__ = ["WIKIPEDIA", "MediaWiki"]

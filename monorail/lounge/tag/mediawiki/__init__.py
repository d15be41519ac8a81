"""Wikipedia, or any other MediaWiki, as a page source for Tag."""

from monorail.lounge.tag.mediawiki.wiki import MediaWiki

WIKIPEDIA = "https://en.wikipedia.org/w/api.php"

__all__ = ["WIKIPEDIA", "MediaWiki"]

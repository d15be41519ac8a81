"""Parses a pasted wiki address into the URLs where that wiki's API may be."""

import re
from typing import NamedTuple
from urllib.parse import quote, urlsplit

from monorail.i18n import N_, _
from monorail.lounge.tag.page_source import PageSourceError

WEB_SCHEMES = ("http", "https")
_NOT_AN_ADDRESS = N_("That is not a wiki's address. Give its host name, or an http or https link.")


class WikiAddress(NamedTuple):
    host: str
    endpoints: tuple[str, ...]  # the likeliest first


def parse_address(pasted: str) -> WikiAddress:
    text = pasted.strip()
    if not re.match(r"[a-z][a-z0-9+.-]*:(?!\d+(?:[/?#]|$))", text, re.IGNORECASE):
        text = "https://" + text.removeprefix("//")  # no scheme, though perhaps a port
    try:
        parts = urlsplit(text)
        host = (parts.hostname or "").encode("idna").decode()
        port = "" if parts.port is None else f":{parts.port}"
        path = quote(parts.path, safe="/%")
    except ValueError as error:
        raise PageSourceError(_(_NOT_AN_ADDRESS)) from error
    if parts.scheme not in WEB_SCHEMES or not re.fullmatch(r"[\w:][\w.:-]*", host):
        raise PageSourceError(_(_NOT_AN_ADDRESS))
    if parts.username is not None:
        raise PageSourceError(
            _("Tag does not log in. Leave the name and password out of the address.")
        )
    host = (f"[{host}]" if ":" in host else host) + port
    folders = dict.fromkeys(_script_folders(path))
    return WikiAddress(host, tuple(f"{parts.scheme}://{host}{each}/api.php" for each in folders))


def _script_folders(path: str) -> list[str]:
    if script := re.match(r"(.*?)/(?:api|index)\.php(?:/|$)", path):
        return [script[1]]
    if article := re.match(r"(.*?)/wiki(?:/|$)", path):
        return [f"{article[1]}/w", article[1], f"{article[1]}/wiki"]
    # Either the wiki's own folder, or an article under a short address.
    folder = path.rstrip("/")
    return ["/w", "", folder, folder.rpartition("/")[0]]

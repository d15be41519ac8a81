"""Decodes the names in a zip. Explorer writes them in its own code page, and does not say which."""

import unicodedata
from contextlib import suppress
from zipfile import ZipFile, ZipInfo

from monorail.files import decode_ascii_format

# The Finder's, and then Windows's for western, central and eastern Europe, Turkey and east Asia.
ENCODINGS = "utf_8", "cp850", "cp852", "cp866", "cp857", "cp932", "cp936", "cp949"

_UTF8_NAME = 0x800  # a flag bit
_NAMING_SUFFIXES = (".toml", ".tmx", ".tmj", ".tsx", ".tsj", ".json")
_MAX_FILES_SEARCHED, _BYTES_SEARCHED, _MAX_NAMES_TRIED = 50, 20_000, 20


def name_of(entry: ZipInfo, encoding: str) -> str:
    name = entry.filename
    if written := _undecoded(entry):
        with suppress(UnicodeDecodeError):
            name = written.decode(encoding)
    return unicodedata.normalize("NFC", name).replace("\\", "/")


def guess_encoding(archive: ZipFile, readable: list[ZipInfo]) -> str:
    """The one that gives the names by which the pack's own files call each other."""
    doubtful = [entry for entry in archive.infolist() if _undecoded(entry)][:_MAX_NAMES_TRIED]
    with suppress(UnicodeDecodeError):
        b"".join(map(_undecoded, doubtful)).decode()
        return ENCODINGS[0]
    naming = [entry for entry in readable if entry.filename.lower().endswith(_NAMING_SUFFIXES)]
    naming.sort(key=lambda entry: not entry.filename.lower().endswith(".toml"))
    text = ""
    for entry in naming[:_MAX_FILES_SEARCHED]:
        with archive.open(entry) as file:
            text += decode_ascii_format(file.read(_BYTES_SEARCHED))

    def matches(encoding: str) -> int:
        paths = (name_of(entry, encoding).rpartition(".")[0] for entry in doubtful)
        return sum(part in text for path in paths for part in path.split("/") if not part.isascii())

    return max(ENCODINGS[1:], key=matches)


def _undecoded(entry: ZipInfo) -> bytes:
    """Empty if its name is in no doubt."""
    if not (entry.flag_bits & _UTF8_NAME or entry.filename.isascii()):
        with suppress(UnicodeEncodeError):  # a newer Python has already found the real name
            return entry.filename.encode("cp437")
    return b""

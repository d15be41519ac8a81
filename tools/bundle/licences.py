"""Gathers the licence of everything that a bundle carries."""

import re
import shutil
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from tools.bootstrap import ROOT, requirements

_LICENCE = re.compile(r"(licen[cs]e|copying|lgpl|notice)[\w.-]*(?<!\.py)(?<!\.pyc)", re.IGNORECASE)
# pygame-ce's wheels carry SDL and its codecs, but only its source archive has their licences.
_PYGAME_LIBRARIES = Path(__file__).with_name("pygame-libraries.txt")
_BROUGHT_BY_SOUNDFILE = "cffi", "typing_extensions"
_OPENSSL = Path(__file__).with_name("OpenSSL.txt")  # not every Python's own licence includes it


def gather_licences(folder: Path) -> None:
    """Raises LookupError rather than leave one out."""
    _copy(ROOT / "LICENSE", folder / "Monorail.txt")
    _copy(_python_licence(), folder / "Python.txt")
    _copy(_PYGAME_LIBRARIES, folder / _PYGAME_LIBRARIES.name)
    _copy(_OPENSSL, folder / _OPENSSL.name)
    for requirement in requirements():
        name = re.split(r"[<>=!;]", requirement)[0]
        # One that only some Pythons need may rightly be absent.
        if ";" not in requirement or any(metadata.distributions(name=name)):
            gather_licences_of(name, folder)
    for name in _BROUGHT_BY_SOUNDFILE:
        gather_licences_of(name, folder)


def gather_licences_of(package: str, folder: Path) -> None:
    files = [file for file in metadata.files(package) or () if _LICENCE.fullmatch(file.name)]
    if not files:
        raise LookupError(f"{package} was installed with no licence")
    for file in files:
        _copy(Path(file.locate()), folder / package / "-".join(file.parts[1:]))


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*"):
            return path
    raise LookupError("this Python was installed with no licence")


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)

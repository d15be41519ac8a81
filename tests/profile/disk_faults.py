"""Real failures of a disk, of kinds that also happen to the root user."""

from contextlib import contextmanager

import pytest


@contextmanager
def full_disk():
    """The system takes the first few bytes of any file and refuses the rest."""
    resource = pytest.importorskip("resource", reason="Windows has no limit on a file's size")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (20, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)

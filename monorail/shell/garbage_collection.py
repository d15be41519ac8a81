"""Defers Python's garbage collection, which would otherwise cause a hitch during play.

Reference counting frees nearly everything at once. The collector is only needed for cycles, and
the scenes run it as each train loads, where a pause cannot be seen.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

# New objects before an automatic collection. It is several times what the rewind buffer holds,
# so only a leak reaches it.
COLLECTION_THRESHOLD = 300_000


@contextmanager
def deferred_garbage_collection() -> Iterator[None]:
    """Enter it before anything is loaded: what exists by then is not scanned until it exits."""
    previous_thresholds = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(COLLECTION_THRESHOLD)
    try:
        yield
    finally:
        gc.set_threshold(*previous_thresholds)
        gc.unfreeze()

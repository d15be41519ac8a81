"""Keeps Python's garbage collector from stopping the game at a moment of its own choosing.

Nearly everything is freed as soon as it is dropped. The collector is only for what refers to
itself, and the scenes call it as each train loads, where a pause cannot be seen.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

# New objects before it steps in unasked: several times what the rewind keeps, so only a leak will.
PATIENCE = 300_000


@contextmanager
def deferred_garbage_collection() -> Iterator[None]:
    """Enter it before anything is loaded: what exists by then is not searched until it ends."""
    usual = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(PATIENCE)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
        gc.unfreeze()

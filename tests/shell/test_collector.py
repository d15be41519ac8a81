import gc
import weakref

from monorail.shell.garbage_collection import deferred_garbage_collection


class Knot:
    def __init__(self):
        self.itself = self


def test_what_was_dropped_before_the_game_can_be_collected_after_it():
    knot, thresholds = Knot(), gc.get_threshold()
    watched = weakref.ref(knot)
    with deferred_garbage_collection():
        del knot
    gc.collect()
    assert watched() is None
    assert gc.get_threshold() == thresholds

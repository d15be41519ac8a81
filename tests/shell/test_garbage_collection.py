import gc
import weakref

from monorail.shell.garbage_collection import deferred_garbage_collection


class ReferenceCycle:
    def __init__(self):
        self.itself = self


def test_what_was_dropped_before_the_game_can_be_collected_after_it():
    cycle, thresholds = ReferenceCycle(), gc.get_threshold()
    watched = weakref.ref(cycle)
    with deferred_garbage_collection():
        del cycle
    gc.collect()
    assert watched() is None
    assert gc.get_threshold() == thresholds

"""Scripts: generators that act on the running game, and yield to let it play one frame."""

from collections.abc import Callable, Iterator

Script = Iterator[None]


def wait(frames: int, until: Callable[[], object] = lambda: False) -> Script:
    for _ in range(frames):
        if until():
            return
        yield

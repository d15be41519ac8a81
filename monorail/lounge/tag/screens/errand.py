"""Slow work, done where the window need not wait for it."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

T = TypeVar("T")


def send_for(work: Callable[[], T]) -> Future[T]:
    """On a daemon thread of its own: an executor's would be waited for when the game is quit."""
    errand: Future[T] = Future()

    def run() -> None:
        try:
            errand.set_result(work())
        except Exception as error:  # raised again for whoever asks for the result
            errand.set_exception(error)

    Thread(target=run, name="tag-errand", daemon=True).start()
    return errand

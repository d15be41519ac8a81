"""Runs slow work on another thread, so that the game loop never blocks."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

T = TypeVar("T")


def start_task(work: Callable[[], T]) -> Future[T]:
    """On a daemon thread of its own: an executor's would be waited for when the game is quit."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:  # raised again by future.result()
            future.set_exception(error)

    Thread(target=run, name="tag-task", daemon=True).start()
    return future

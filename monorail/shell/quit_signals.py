"""Ctrl+C and SIGTERM end the game between ticks, unless a tick is too slow to wait for."""

import _thread
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

GRACE_SECONDS = 1.0  # only loading a huge level or seeking in a long replay takes longer


class QuitSignals:
    """Handles both signals until it is closed."""

    def __init__(self, ask_to_quit: Callable[[], None]) -> None:
        self._ask_to_quit = ask_to_quit
        self._overdue = self._may_interrupt = False
        self._previous = {
            number: signal.signal(number, self._on_signal)
            for number in (signal.SIGINT, signal.SIGTERM)
        }

    def close(self) -> None:
        for number, handler in self._previous.items():
            signal.signal(number, handler)

    @contextmanager
    def interrupting_slow_work(self) -> Iterator[None]:
        """The block ends early if it outlasts a signal. What follows it, such as saving, cannot."""
        self._may_interrupt = True
        try:
            with suppress(KeyboardInterrupt):
                yield
        finally:
            self._may_interrupt = False

    def _on_signal(self, *_: object) -> None:
        if self._overdue and self._may_interrupt:
            self._may_interrupt = False
            raise KeyboardInterrupt
        self._ask_to_quit()
        # Not a threading.Timer: starting one takes locks that the interrupted code may hold.
        _thread.start_new_thread(self._signal_again_if_overdue, ())

    def _signal_again_if_overdue(self) -> None:
        time.sleep(GRACE_SECONDS)
        if self._may_interrupt:
            self._overdue = True
            _thread.interrupt_main()

"""The program's entry point. It sets up the console and the signals before any slow import."""

import errno
import io
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from typing import TextIO, cast

EXIT_INTERRUPTED = 130
_STDERR = 2


def main(argv: Sequence[str] | None = None) -> int:
    try:
        # An exception in the middle of an import can be lost, or come out as an ImportError.
        with _handling_signals(lambda *_: os._exit(EXIT_INTERRUPTED)):
            from monorail.dispatch import run_command
        with _handling_signals(signal.default_int_handler), _guarded_console():
            return run_command(argv)
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED


@contextmanager
def _handling_signals(handler: Callable[..., object]) -> Iterator[None]:
    with ExitStack() as cleanup:
        for number in (signal.SIGINT, signal.SIGTERM):
            cleanup.callback(signal.signal, number, signal.signal(number, handler))
        yield


@contextmanager
def _guarded_console() -> Iterator[None]:
    # A closed stream's number would go to the next file, and C libraries would print into that.
    while (number := os.open(os.devnull, os.O_RDWR)) <= _STDERR:
        pass
    os.close(number)
    out, err = (cast(TextIO, _ConsoleStream(stream)) for stream in (sys.stdout, sys.stderr))
    with redirect_stdout(out), redirect_stderr(err):
        yield


class _ConsoleStream(io.TextIOBase):
    """Drops text that nobody reads, so that a command still finishes and writes its files."""

    def __init__(self, stream: TextIO | None) -> None:
        """`stream` is None if it was closed before the program started."""
        self._stream = stream
        if isinstance(stream, io.TextIOWrapper):  # the console may be unable to encode a title
            stream.reconfigure(errors="backslashreplace")

    def isatty(self) -> bool:
        return self._stream is not None and self._stream.isatty()

    def write(self, text: str) -> int:
        if self._stream:
            try:
                self._stream.write(text)
                self._stream.flush()
            except OSError as error:
                # Or Python would fail again as it exits, on the text that is still buffered.
                os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
                if error.errno == errno.ENOSPC:  # somebody does want the text, and it is lost
                    raise
        return len(text)

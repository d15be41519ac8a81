"""For the bots' long jobs: a parallel map over processes, and a progress bar."""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import active_children, get_context
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

CORES = min(os.cpu_count() or 1, 8)  # each process takes time to start, and memory


@contextmanager
def parallel_map(
    work: Callable[[Item], Result], items: Sequence[Item], processes: int = CORES
) -> Iterator[Iterator[Result]]:
    """Starts the work, and gives its results in order. Leaving the block, as by Ctrl+C, ends it.

    With no processes, each item is worked on here when its result is asked for. Processes are
    spawned on every system, so `work` is a module's function, or a `partial` of one, and a script
    that calls this needs the usual `if __name__ == "__main__"`.
    """
    if not processes or not items:
        yield map(work, items)
        return
    others = set(active_children())
    pool = ProcessPoolExecutor(min(processes, len(items)), get_context("spawn"), _ignore_ctrl_c)
    try:
        # A child inherits this, and so prints no traceback if Ctrl+C comes while it is starting.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            futures = [pool.submit(work, item) for item in items]
        finally:
            signal.signal(signal.SIGINT, handler)
        yield (future.result() for future in futures)
    finally:
        for process in set(active_children()) - others:
            process.terminate()
        pool.shutdown()


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[int, str], None]]:
    """Gives a function that takes how much is done, and a line that says so.

    Off a terminal, such as in Tiled's console, there is no bar, and each new line is printed.
    """
    if not sys.stdout.isatty():
        printed = set()

        def print_once(_done: int, line: str) -> None:
            if line not in printed:
                printed.add(line)
                print(line, flush=True)

        yield print_once
        return

    from rich.progress import BarColumn, Progress, TextColumn

    with Progress(
        BarColumn(), TextColumn("{task.description}", markup=False), transient=True
    ) as bar:
        task = bar.add_task("", total=total)
        yield lambda done, line: bar.update(task, completed=done, description=line)


def _ignore_ctrl_c() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)

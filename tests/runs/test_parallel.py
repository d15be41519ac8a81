import io
import os
import sys
import time
from contextlib import suppress
from multiprocessing import active_children

import pytest

from monorail.runs.parallel import parallel_map, progress_bar


@pytest.mark.parametrize("processes", [0, 2])
def test_results_come_in_order_and_an_error_is_raised_in_its_turn(processes):
    with parallel_map(int, ["3", "1", "2", "x"], processes) as results:
        assert [next(results) for _ in range(3)] == [3, 1, 2]
        with pytest.raises(ValueError, match="'x'"):
            next(results)


def test_ctrl_c_ends_work_that_is_under_way():
    with suppress(KeyboardInterrupt), parallel_map(time.sleep, [0, 3600, 3600], 2) as results:
        next(results)
        assert active_children()
        raise KeyboardInterrupt
    assert not active_children()


def test_a_process_that_dies_is_an_error_and_not_a_hang():
    with pytest.raises(RuntimeError), parallel_map(os._exit, [1], 1) as results:
        next(results)


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize("stream", [io.StringIO, Terminal])
def test_only_a_terminal_gets_a_bar(stream, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stdout", out := stream())
    with progress_bar(4) as show:
        show(2, "[b]half")
        show(2, "[b]half")
    assert "[b]half" in out.getvalue()
    assert ("━" in out.getvalue()) == (stream is Terminal)
    assert (out.getvalue() == "[b]half\n") == (stream is not Terminal)

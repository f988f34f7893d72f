import contextlib
import os

import pytest

from programs import Server
from windows import Window


@pytest.fixture
def stack():
    with contextlib.ExitStack() as exit_stack:
        yield exit_stack


@pytest.fixture
def server(stack, tmp_path):
    return stack.enter_context(Server(tmp_path))


@pytest.fixture
def open_window(stack, tmp_path):
    """Each window has a display of its own. They share one home, as on one machine."""
    return lambda *args, **options: stack.enter_context(Window(tmp_path, *args, **options))


def pytest_terminal_summary(terminalreporter, exitstatus):
    if exitstatus == 0 and terminalreporter.stats.get("skipped") and not os.environ.get("CI"):
        terminalreporter.write_line("ONLY SKIPS KEPT THIS FROM PASSING")

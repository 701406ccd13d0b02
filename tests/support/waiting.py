"""Tests wait for conditions. The limit only decides how long a failure takes."""

import os
import time

PATIENCE = int(os.environ.get("LUDOTECA_PATIENCE", "60"))


def wait_until(condition, what="a condition", timeout=None):
    """Returns the first true result of `condition()`. `what` is a text, or a function that makes one."""
    deadline = time.monotonic() + (timeout or PATIENCE)
    pause = 0.02
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Gave up waiting for {what() if callable(what) else what}")
        time.sleep(pause)
        pause = min(pause * 1.5, 0.5)
    return result

"""The time and the peak memory of `dominolinks book`."""

import os
import subprocess
import tempfile
import time

from tests.support.stack import COMMAND

BOOKS = {
    "500 circles of 10": "--count 500",
    "2,000 circles of 10": "--count 2000",
    "2,000 Fives, with hints": "--count 2000 --kind fives --difficulty easy --hints",
}


def books():
    yield "with solutions", "time", "peak memory"
    with tempfile.TemporaryDirectory() as folder:
        for name, flags in BOOKS.items():
            began = time.perf_counter()
            command = [COMMAND, "book", *flags.split(), "--seed", "1"]
            _, status, usage = os.wait4(subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL).pid, 0)
            assert status == 0
            yield name, f"{time.perf_counter() - began:.1f} s", f"{usage.ru_maxrss / 1024:.0f} MB"

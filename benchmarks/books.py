"""The time and the peak memory of `dominolinks book`."""

import os
import subprocess
import tempfile
import time

from tests.support.stack import COMMAND


def books():
    yield "circles of 10, with solutions", "time", "peak memory"
    with tempfile.TemporaryDirectory() as folder:
        for count in (500, 2000):
            began = time.perf_counter()
            process = subprocess.Popen(
                [COMMAND, "book", "--count", str(count), "--seed", "1"], cwd=folder, stdout=subprocess.DEVNULL
            )
            _, status, usage = os.wait4(process.pid, 0)
            assert status == 0
            yield f"{count:,}", f"{time.perf_counter() - began:.1f} s", f"{usage.ru_maxrss / 1024:.0f} MB"

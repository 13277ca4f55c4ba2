import tempfile
import time
from contextlib import contextmanager

from tests.support.stack import COMMAND, Stack


@contextmanager
def stack(command=COMMAND):
    with tempfile.TemporaryDirectory() as folder:
        running = Stack(folder, command)
        try:
            yield running
        finally:
            running.close()


def seconds(action, *arguments, **options):
    began = time.perf_counter()
    action(*arguments, **options)
    return time.perf_counter() - began


def work(action, *arguments, **options):
    """Seconds of this process's processor time."""
    began = time.process_time()
    action(*arguments, **options)
    return time.process_time() - began


def post(api, path, **body):
    response = api.post(path, json=body)
    response.raise_for_status()
    return response.json()

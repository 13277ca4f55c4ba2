"""The slowest text that fuzzing finds for each reader, and how its time grows with its length."""

import random
import time

from tests.support.readers import READERS

TEXTS = 1000


def _milliseconds(reader, seed, length):
    text = reader.hard_text(random.Random(seed), length)
    began = time.thread_time()
    reader.read_or_refuse(text)
    return 1000 * (time.thread_time() - began)


def readers():
    yield "reader", "characters", f"slowest of {TEXTS:,} texts", "the same at a quarter of the length"
    for name, reader in READERS.items():
        suspects = sorted(range(TEXTS), key=lambda seed: _milliseconds(reader, seed, reader.limit))[-10:]
        whole, seed = max((min(_milliseconds(reader, seed, reader.limit) for _ in range(3)), seed) for seed in suspects)
        quarter = min(_milliseconds(reader, seed, reader.limit // 4) for _ in range(3))
        yield name, f"{reader.limit:,}", f"{whole:.1f} ms", f"{quarter:.1f} ms"

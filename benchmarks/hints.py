"""How long the steps are, and how soon a hint comes. It uses only what release 1.0 has, so it runs there too."""

from statistics import median

import dominolinks
from benchmarks.tools import work


def hints():
    yield "25 puzzles of", "words in the longest step", "ms a hint", "ms for the longest step's hint"
    for kind in ("circles", "domilogue", "fives"):
        for difficulty in ("easy", "medium", "hard", "expert"):
            words, every, hardest = [], [], []
            for puzzle in dominolinks.make_puzzles(kind, seed="hints", count=25, difficulty=difficulty)["puzzles"]:
                steps = dominolinks.get_solution(puzzle["id"])["steps"]
                answers = [{}, *(step["answer"] for step in steps[:-1])]
                times = [1000 * work(dominolinks.hint, kind, id=puzzle["id"], answer=answer) for answer in answers]
                lengths = [len(step["text"].split()) for step in steps]
                words.append(max(lengths))
                hardest.append(times[lengths.index(max(lengths))])
                every += times
            yield f"{kind}, {difficulty}", median(words), f"{median(every):.1f}", f"{median(hardest):.1f}"

"""Edit real films in known ways, and see whether the alignment names the edit.

    python benchmarks/alignment.py SUITE VIDEOS [SUITE VIDEOS ...]

It uses each film that has as many shots as its script, and takes those to be in order. The edits
are made on the shots found, so the cut detector is not on trial.
"""

import sys
from collections import Counter
from collections.abc import Iterator

import numpy as np
from footage import well_cut_films

from cinegauge.operators.alignment import Matrix, align
from cinegauge.protocols.screening import Screening

Edit = tuple[str, list[Matrix], list[tuple[int, ...]]]
"""Its name, the shots found after it, and those that answer each scripted shot."""


def edits(shots: list[Matrix], foreign: Matrix, retake: list[Matrix]) -> Iterator[Edit]:
    every = range(len(shots))
    yield "unchanged", shots, [(i,) for i in every]
    for k in every:
        dropped = [() if i == k else (i - (i > k),) for i in every]
        yield "a shot dropped", shots[:k] + shots[k + 1 :], dropped
        yield "a shot added", [*shots[:k], foreign, *shots[k:]], [(i + (i >= k),) for i in every]
    for k in every[1:]:
        # A second look at the shot before, taken from another model so that it is a new view.
        filled = [(k - 1, k) if i == k - 1 else () if i == k else (i,) for i in every]
        if retake:
            yield (
                "a shot replaced by a retake",
                [*shots[:k], retake[k - 1], *shots[k + 1 :]],
                filled,
            )
    for k in every[:-1]:
        merged = [*shots[:k], np.vstack(shots[k : k + 2]), *shots[k + 2 :]]
        yield "two merged", merged, [(i - (i > k),) for i in every]
        order = [*range(k), k + 1, k, *range(k + 2, len(shots))]
        yield "two swapped", [shots[i] for i in order], [(i,) for i in order]


def cosines(film: Screening) -> list[Matrix]:
    return [film.cosines([frame.picture for frame in shot]) for shot in film.keyframes]


def main() -> None:
    with well_cut_films(sys.argv[1:]) as films:
        tried, right, unshifted, in_order = Counter(), Counter(), Counter(), Counter()
        for number, film in enumerate(films):
            other = next(f for f in films[number:] + films if f.script.id != film.script.id)
            twin = next((f for f in films if f.script == film.script and f is not film), None)
            shots, retake = cosines(film), cosines(twin) if twin else []
            foreign = other.picture_meanings([frame.picture for frame in other.keyframes[0]])
            for name, found, truth in edits(shots, foreign @ film.shot_meanings.T, retake):
                matches = align(found, [0] * len(truth)).matches
                tried[name] += 1
                right[name] += [match.found for match in matches] == truth
                unshifted[name] += all(
                    set(own) <= set(match.found) for own, match in zip(truth, matches, strict=True)
                )
                in_order[name] += [(i,) * (i < len(found)) for i in range(len(truth))] == truth
    print(f"films: {len(films)}")
    for name, count in tried.items():
        print(f"{name}: {right[name]} of {count} right, {unshifted[name]} with no shot misplaced;")
        print(f"  pairing in order gets {in_order[name]} right")


if __name__ == "__main__":
    main()

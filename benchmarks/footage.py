"""Films opened on the user's cache, alone or screened against their scripts."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from arithmetic import ARITHMETIC

from cinegauge.media.layout import find_films
from cinegauge.operators import viewing
from cinegauge.operators.breakdown import Reel
from cinegauge.operators.watching import Watch
from cinegauge.protocols.screening import Screening, shelves
from cinegauge.script import Shot, read_suite
from cinegauge.store.cache import open_cache
from cinegauge.store.memo import Memo


def viewings(files: Iterable[Path], watches: Sequence[Watch] = ()) -> Iterator[viewing.Viewing]:
    """Each video or still in turn. The cache closes when the last has been taken."""
    with open_cache() as cache:
        for file in files:
            reel = Reel.of([file])
            memo = Memo(cache.records(viewing.shelves(reel)), cache.keep, arithmetic=ARITHMETIC)
            yield viewing.Viewing(memo, reel, watches)


def prompted_shots(
    data: Path, watches: Sequence[Watch] = (), sets: Sequence[str] = ("shotdirector", "shotverse")
) -> Iterator[tuple[Shot, viewing.Excerpt]]:
    """Each scripted shot with its footage, from the generated films that cut as often as asked."""
    for folder in (data / name for name in sets):
        scripts = {script.id: script for script in read_suite(folder / "suite.jsonl")}
        films = find_films(folder / "videos", list(scripts)).films
        for seen, film in zip(viewings([f.paths[0] for f in films], watches), films, strict=True):
            if len(seen.shots) == len(asked := scripts[film.script].shots):
                yield from zip(asked, seen.shots, strict=True)


@contextmanager
def well_cut_films(arguments: Sequence[str]) -> Iterator[list[Screening]]:
    """From pairs of SUITE and VIDEOS, the films that have as many shots as their scripts."""
    with open_cache() as cache:
        memo, films = Memo({}, cache.keep, arithmetic=ARITHMETIC), []
        for suite, videos in zip(arguments[::2], arguments[1::2], strict=True):
            scripts = {script.id: script for script in read_suite(Path(suite))}
            for film in find_films(Path(videos), list(scripts)).films:
                reel, script = Reel.of(film.paths), scripts[film.script]
                memo.records.update(cache.records(shelves(reel, script)))
                films.append(Screening(memo, reel, script))
        yield [film for film in films if len(film.keyframes) == len(film.script.shots) > 1]

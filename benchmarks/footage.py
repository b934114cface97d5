"""Real films, screened against their scripts, for benchmarks that plant faults in them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from cinegauge.media.layout import find_films
from cinegauge.operators.breakdown import Reel
from cinegauge.operators.embeddings import Backbones
from cinegauge.protocols.screening import Screening, shelves
from cinegauge.script import read_suite
from cinegauge.store.cache import open_cache
from cinegauge.store.memo import Memo


@contextmanager
def well_cut_films(arguments: Sequence[str]) -> Iterator[list[Screening]]:
    """From pairs of SUITE and VIDEOS, the films that have as many shots as their scripts."""
    with open_cache() as cache:
        memo, films = Memo({}, cache.keep), []
        for suite, videos in zip(arguments[::2], arguments[1::2], strict=True):
            scripts = {script.id: script for script in read_suite(Path(suite))}
            for film in find_films(Path(videos), list(scripts)).films:
                reel, script = Reel.of(film.paths), scripts[film.script]
                memo.records.update(cache.records(shelves(reel, script)))
                films.append(Screening(memo, reel, script, Backbones.fetch()))
        yield [film for film in films if len(film.keyframes) == len(film.script.shots) > 1]

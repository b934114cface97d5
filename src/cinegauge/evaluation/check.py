"""What is wrong or uneven in a videos folder, found before any network loads."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import tee
from pathlib import Path
from statistics import median

from cinegauge.errors import VideoError
from cinegauge.media.info import VideoInfo
from cinegauge.media.layout import VIDEO_SUFFIXES, Film, find_films
from cinegauge.operators.breakdown import Reel, video_info
from cinegauge.runner import Failure, Runner
from cinegauge.store.memo import Memo

# 23.976 and 24 fps, or 5.0 and 5.2 s, are no difference worth a warning.
_LIKE_RATES, _LIKE_LENGTHS = 1.01, 1.1


@dataclass(frozen=True)
class Probed:
    """A film, with its facts or the reason that it has none."""

    film: Film
    reel: Reel | None
    info: VideoInfo | None
    error: str | None = None


@dataclass(frozen=True)
class Check:
    """A videos folder held against a suite."""

    models: list[str]
    films: list[Probed]
    missing: list[tuple[str, str]]
    """Each (model, script id) that has no video."""
    extra: list[Path]
    empty: list[Path]
    """Folders beside the models' that hold no video."""

    @property
    def unreadable(self) -> list[str]:
        """For each video that cannot be read, its name and the cause."""
        return [probed.error for probed in self.films if probed.error]

    @property
    def infos(self) -> dict[str, list[VideoInfo]]:
        """The readable videos of each model that has any."""
        infos: dict[str, list[VideoInfo]] = {}
        for probed in self.films:
            if probed.info:
                infos.setdefault(probed.film.model, []).append(probed.info)
        return infos

    @property
    def differences(self) -> list[str]:
        """How frame rate, size, length and sound differ between the models."""
        infos = self.infos
        return [
            f"{name} differs between models: {_grouped({m: told(i) for m, i in infos.items()})}"
            for name, told, differs in _TRAITS
            if differs(list(infos.values()))
        ] + [
            f"{model} has sound, but {silent} of its {len(films)} videos are silent"
            for model, films in infos.items()
            if 0 < (silent := sum(not info.has_sound for info in films)) < len(films)
        ]

    @property
    def uneven_samples(self) -> list[str]:
        """Leaving out a bad sample raises a mean, so models should give as many as each other."""
        counts: dict[str, Counter[str]] = {}
        for probed in self.films:
            counts.setdefault(probed.film.script, Counter())[probed.film.model] += 1
        return [
            f"samples of {script} differ in number: {_grouped({m: str(n) for m, n in own.items()})}"
            for script, own in counts.items()
            if len(set(own.values())) > 1
        ]

    @property
    def findings(self) -> list[str]:
        """Everything above, a line each."""
        return [
            *missing_lines(self.missing),
            *(f"extra: {path} answers no script" for path in self.extra),
            *(f"unreadable: {error}" for error in self.unreadable),
            *(f"no model: {path} holds no {', '.join(VIDEO_SUFFIXES)} file" for path in self.empty),
            *self.uneven_samples,
            *self.differences,
        ]


@dataclass(frozen=True)
class _ProbeJob:
    reel: Reel

    @property
    def shelves(self) -> tuple[str, ...]:
        return (self.reel.info_shelf,)

    def __call__(self, memo: Memo) -> VideoInfo:
        return video_info(memo, self.reel)


def check_videos(
    folder: Path,
    script_ids: Sequence[str],
    runner: Runner,
    aliases: Mapping[str, str] | None = None,
) -> Check:
    """`aliases` is `mev_aliases(scripts)`, by which MEV's video names find their scripts."""
    layout = find_films(folder, script_ids, aliases)
    films = list(probe_films(layout.films, runner))
    return Check(layout.models, films, layout.missing, layout.extra, layout.empty)


def probe_film(film: Film, runner: Runner) -> Probed:
    return next(probe_films([film], runner))


def probe_films(films: Iterable[Film], runner: Runner) -> Iterator[Probed]:
    ours, theirs = tee(map(_hashed, films))
    infos = runner.map(_ProbeJob(probed.reel) for probed in theirs if probed.reel)
    for probed in ours:
        if probed.reel is None:
            yield probed
        elif isinstance(info := next(infos), Failure):
            yield replace(probed, error=info.about(probed.film.paths))
        else:
            yield replace(probed, info=info)


def _hashed(film: Film) -> Probed:
    try:
        return Probed(film, Reel.of(film.paths), None)
    except VideoError as error:
        return Probed(film, None, None, str(error))


def missing_lines(missing: Sequence[tuple[str, str]]) -> list[str]:
    return [f"missing: {model}/{script}" for model, script in missing]


def frame_rates(infos: Sequence[VideoInfo]) -> str:
    return _span([f"{rate:.4g}" for rate in sorted(info.frame_rate for info in infos)]) + " fps"


def sizes(infos: Sequence[VideoInfo]) -> str:
    by_area = sorted(infos, key=lambda info: (info.width * info.height, info.width))
    return _span([f"{info.width}×{info.height}" for info in by_area])


def lengths(infos: Sequence[VideoInfo]) -> str:
    return _span([f"{s:.1f}" for s in sorted(info.duration_s for info in infos)]) + " s"


def sound(infos: Sequence[VideoInfo]) -> str:
    return "sound" if any(info.has_sound for info in infos) else "silent"


def _span(ordered: list[str]) -> str:
    return " to ".join(dict.fromkeys([ordered[0], ordered[-1]]))


def _grouped(told: dict[str, str]) -> str:
    groups: dict[str, list[str]] = {}
    for model, value in told.items():
        groups.setdefault(value, []).append(model)
    return "; ".join(f"{value} ({', '.join(models)})" for value, models in groups.items())


_Models = list[list[VideoInfo]]


def _spread(value_of: Callable[[VideoInfo], float], within: float) -> Callable[[_Models], bool]:
    def differs(models: _Models) -> bool:
        typical = [median(map(value_of, infos)) for infos in models]
        return bool(typical) and max(typical) > within * min(typical)

    return differs


_TRAITS: list[tuple[str, Callable[[Sequence[VideoInfo]], str], Callable[[_Models], bool]]] = [
    ("frame rate", frame_rates, _spread(lambda info: info.frame_rate, _LIKE_RATES)),
    ("size", sizes, lambda models: len(set(map(sizes, models))) > 1),
    ("length", lengths, _spread(lambda info: info.duration_s, _LIKE_LENGTHS)),
    ("sound", sound, lambda models: len(set(map(sound, models))) > 1),
]

"""Other benchmarks' prompt files, known by their shape and turned into native records."""

from pathlib import Path

from cinegauge.errors import InputError
from cinegauge.script.benchmarks import (
    avgen,
    longlive,
    mev_annotations,
    mev_records,
    msvbench,
    stbench,
    storyeval,
    vistorybench,
)
from cinegauge.script.benchmarks.source import Benchmark, Placed, Source

__all__ = ["Source", "homes_of", "records_of"]

_BENCHMARKS = (
    mev_annotations.BENCHMARK,
    mev_records.BENCHMARK,
    storyeval.BENCHMARK,
    stbench.BENCHMARK,
    msvbench.BENCHMARK,
    vistorybench.BENCHMARK,
    avgen.BENCHMARK,
    longlive.BENCHMARK,
)


def records_of(source: Source) -> Placed:
    """A file's records in the native form. A file of no benchmark is taken to be in it already."""
    benchmark = _benchmark_of(source)
    if source.annotations is not None and benchmark is not mev_records.BENCHMARK:
        raise InputError(
            f"{source.path} is not a file of MEV records, and only those take their times from "
            f"annotations; leave out {source.annotations}"
        )
    if source.language is not None and benchmark is not vistorybench.BENCHMARK:
        raise InputError(
            f"{source.path} is not a ViStoryBench story, and only those have a language to choose"
        )
    return benchmark.read(source) if benchmark else source.by_line()


def homes_of(source: Source) -> list[Path]:
    """Where a file's pictures may lie. In a hub's cache, it and they are links to one folder."""
    folders = [source.path.absolute().parent, source.path.resolve().parent]
    is_nested = _benchmark_of(source) is msvbench.BENCHMARK
    return [folder.parent for folder in folders] if is_nested else folders


def _benchmark_of(source: Source) -> Benchmark | None:
    """The first record that shows its kind decides, so a broken one gets its own format's error."""
    for _, record in source.values:
        if isinstance(record, dict):
            benchmark = next((each for each in _BENCHMARKS if each.recognises(record)), None)
            if benchmark or "id" in record:
                return benchmark
    return None

"""A dataset's two tables: a row for each input file, and one for each event."""

from collections.abc import Iterator

from cinegauge.curation.gates import GATES, told
from cinegauge.curation.quality import SCORES
from cinegauge.curation.records import EVENT_FIELDS, FLAGS, QUALITY, Candidate, Settings
from cinegauge.curation.schema import mev_record, split_of
from cinegauge.curation.store import CLIPS, Dataset

_MEASURES = list(dict.fromkeys(gate.measure for gate in GATES))
VIDEO_COLUMNS = [
    *("file", "status", "stage", "reason", "measure", "value", "limit", "uuid", "spans", "split"),
    *_MEASURES,
]
EVENT_COLUMNS: dict[str, type] = {
    "uuid": str,
    "event_id": int,
    **dict.fromkeys(["start_time", "end_time", "duration"], float),
    **dict.fromkeys(["event_caption", "media_ref", "split", "source_file"], str),
    **dict.fromkeys(["source_start_time", "source_end_time"], float),
    **{field: bool if field in FLAGS else str for field in EVENT_FIELDS if field != "caption"},
    **dict.fromkeys(SCORES, float),
    **{f"{field}_by": str for field in ("boundaries", *EVENT_FIELDS)},
}


def video_row(found: Candidate, settings: Settings) -> list[object]:
    """The measures are those of its first kept take, or of the one that got furthest."""
    take, why = found.furthest or next(iter(found.kept), None), found.rejection
    readings = take.readings if take else {}
    return [
        *(found.file, found.status, found.stage, found.error or (told(take) if take else "")),
        *((why.measure, why.value, why.limit) if why else (None, None, None)),
        " ".join(take.id for take in found.kept),
        " ".join(f"{take.start_s:.3f}-{take.end_s:.3f}" for take in found.kept),
        split_of(found.sha256 or "", settings) if found.kept else None,
        *(readings[measure].value if measure in readings else None for measure in _MEASURES),
    ]


def event_rows(found: Candidate, dataset: Dataset) -> Iterator[list[object]]:
    for take in found.kept:
        record = mev_record(take)
        for event in record["events"]:
            clip = f"{CLIPS}/{event['filename']}"
            authors = record["written_by"] | event["written_by"]
            row = event | (event[QUALITY] or {}) | {f"{f}_by": by for f, by in authors.items()}
            row |= {
                "uuid": take.id,
                "event_caption": event["caption"],
                "media_ref": clip if (dataset.folder / clip).exists() else None,
                "split": split_of(found.sha256 or "", dataset.header.settings),
                "source_file": found.file,
                "source_start_time": round(take.start_s + event["start_time"], 3),
                "source_end_time": round(take.start_s + event["end_time"], 3),
            }
            yield [row.get(column) for column in EVENT_COLUMNS]

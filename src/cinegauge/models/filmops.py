"""FilmOps' own pipeline, where a user has installed the package and its weights."""

from functools import cache
from pathlib import Path
from typing import Any

from cinegauge.errors import ModelError, VideoError


@cache
def _pipeline(checkpoints: Path, operator: str) -> Any:
    import torch

    try:
        import filmops

        config = filmops.FilmOpsConfig(
            checkpoint_dir=str(checkpoints),
            device="cuda" if torch.cuda.is_available() else "cpu",
            enabled_operators=[operator],
        )
        pipeline = filmops.FilmOpsPipeline(config)
        pipeline.load()
    except Exception as error:  # Its own errors, and those of all that it imports.
        raise ModelError(f"Cannot load FilmOps' {operator} from {checkpoints}: {error}") from error
    return pipeline


def labels_of(checkpoints: Path, operator: str, file: Path) -> list[str]:
    """What one operator says of one picture or, for camera movement, one shot's video."""
    pipeline = _pipeline(checkpoints, operator)
    analyse = pipeline.analyse_video if operator == "camera_movement" else pipeline.analyse_image
    result = analyse(str(file))[operator]
    if "error" in result:
        raise VideoError(f"FilmOps' {operator} failed: {result['error']}")
    return list(result["labels"])

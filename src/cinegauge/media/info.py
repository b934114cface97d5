"""What was measured of a film's files."""

from pydantic import BaseModel, ConfigDict


class VideoInfo(BaseModel):
    """Facts taken from the streams themselves, not from what a header claims."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    width: int
    """As displayed, after rotation and pixel shape. Of the first file, if there are several."""
    height: int
    duration_s: float
    """From the start of the first frame to the end of the last. 0 for an image file."""
    frame_rate: float
    """Mean frames per second. 0 for an image file."""
    has_sound: bool
    """False when there is no sound track, or a silent one."""
    is_still: bool
    """True when there is exactly one frame."""

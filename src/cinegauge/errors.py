"""The errors that users see. Each message names the file or value and the cause."""


class CinegaugeError(Exception):
    """Base of every error that cinegauge raises on purpose."""


class InputError(CinegaugeError):
    """A suite, folder or option cannot be used, so nothing can be scored."""


class VideoError(CinegaugeError):
    """One video cannot be read. The others go on."""


class ModelError(CinegaugeError):
    """A network cannot be fetched or loaded, so no video can be scored."""

"""The names of camera moves. Directions are the camera's own."""

DIRECTIONS = {
    "pan": ("pan-left", "pan-right"),
    "tilt": ("tilt-down", "tilt-up"),
    "roll": ("roll-ccw", "roll-cw"),
    "truck": ("truck-left", "truck-right"),
    "pedestal": ("pedestal-down", "pedestal-up"),
    "dolly": ("dolly-out", "dolly-in"),
    "zoom": ("zoom-out", "zoom-in"),
}
"""Each move's label for a negative rate, and for a positive one."""
DIRECTED = [label for pair in DIRECTIONS.values() for label in pair]
"""These are MEV's fourteen. It has none for an arc, a follow or a handheld camera."""

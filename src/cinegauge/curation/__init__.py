"""From a folder of raw videos to a dataset of long takes with timed, captioned events."""

"""The public functions. Progress and warnings go to the `cinegauge` logger."""

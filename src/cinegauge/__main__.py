"""`python -m cinegauge`."""

from cinegauge.cli import app

app(prog_name="cinegauge")

"""The command that prepares a machine to work offline."""

import json
from typing import Annotated

import typer
from typer import Option

import cinegauge
from cinegauge.cli.display import say
from cinegauge.cli.flags import Backbone, Json, backbones_of
from cinegauge.cli.shell import app, plain_errors


@app.command()
def fetch(
    judge: Annotated[
        str, Option(help="local or hf:NAME. With any other, no judge is downloaded.")
    ] = "local",
    backbone: Backbone = None,
    as_json: Json = False,
) -> None:
    """Download the networks, or check and mend them, so that all else works offline.

    For a machine with no connection, run it on another, and copy the Hugging Face cache across.
    """
    with plain_errors():
        networks = cinegauge.fetch_models(judge=judge, backbones=backbones_of(backbone))
        for network in networks:
            name, revision, folder = network.name, network.revision, str(network.folder)
            if as_json:
                size = {"size_bytes": network.size_bytes}
                typer.echo(
                    json.dumps({"name": name, "revision": revision, "folder": folder} | size)
                )
            else:
                say(f"{name} at {revision}, {network.size_bytes / 1e6:,.0f} MB", f"  {folder}")
        if not as_json:
            say(f"All are here, {sum(n.size_bytes for n in networks) / 1e9:.1f} GB in all.")

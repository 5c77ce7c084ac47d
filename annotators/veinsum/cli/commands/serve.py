"""veinsum serve"""

import os
from pathlib import Path
from typing import Annotated

import typer

from veinsum.cli.app import app, require_extra


@app.command()
def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    allow_host: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Another name that clients reach it by; repeatable."),
    ] = None,
    pipeline: Annotated[
        list[str] | None,
        typer.Option(
            "--pipeline", "-p", help="Another pipeline to serve; repeatable. The first is the default."
        ),
    ] = None,
    resources: Annotated[
        Path | None,
        typer.Option(
            file_okay=False,
            help="Where markers are saved. [default: $VEINSUM_RESOURCES, or ./veinsum-resources]",
        ),
    ] = None,
    max_megabytes: Annotated[float, typer.Option(min=0.001, max=1e6, help="The largest request.")] = 10,
    workers: Annotated[int, typer.Option(min=2, help="Processes; one is always left for short texts.")] = 2,
    timeout: Annotated[int, typer.Option(min=1, max=86400, help="Seconds of work for one request.")] = 600,
) -> None:
    """Serve the workbench, the Markers Editor and the HTTP API."""
    require_extra("serve", "fastapi", "python_multipart", "uvicorn")
    from veinsum.core.resources import USER_RESOURCES
    from veinsum.workbench import server
    from veinsum.workbench.settings import Settings

    users = os.environ.get(USER_RESOURCES, "").split(os.pathsep)[0]
    settings = Settings(
        pipeline_files=tuple(pipeline or ()),
        resources=resources or (Path(users) if users else Settings.resources),
        hosts=(host, *(allow_host or ())),
        max_bytes=int(max_megabytes * 1_000_000),
        workers=workers,
        timeout=timeout,
    )
    server.serve(settings, host, port)

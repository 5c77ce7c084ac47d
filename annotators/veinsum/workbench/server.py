"""The server: the workbench's pages and the HTTP API."""

import logging
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from veinsum.core.errors import VeinsumError
from veinsum.core.resources import SAVED_RESOURCES
from veinsum.workbench.guard import LOOPBACK, Guard, host_name, refusal
from veinsum.workbench.job_queue import JobQueue
from veinsum.workbench.routes import api, duui, inception, markers, reports
from veinsum.workbench.routes.context import Problem, explain_request
from veinsum.workbench.settings import Settings

_DESCRIPTION = "Summaries as JSON, UIMA pipelines over XMI, and the protocols of DUUI and INCEpTION."


def create_app(settings: Settings) -> FastAPI:
    workers = JobQueue(
        settings.workers, settings.timeout, {SAVED_RESOURCES: str(settings.resources.absolute())}
    )

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        yield
        workers.stop()

    app = FastAPI(
        title="veinsum",
        version=version("veinsum"),
        description=_DESCRIPTION,
        lifespan=lifespan,
        form_limits={"max_part_size": settings.max_bytes},
        docs=None,  # FastAPI's own pages load their scripts from a CDN.
        responses={"4XX": {"model": Problem, "description": "The cause and the remedy."}},
    )
    app.state.settings, app.state.workers = settings, workers
    app.state.reports, app.state.progress = reports.Shelf(), {}
    for module in (api, duui, inception, markers, reports):
        app.include_router(module.router)
    app.add_middleware(
        Guard, hosts={*LOOPBACK, *map(host_name, settings.hosts)}, max_bytes=settings.max_bytes
    )

    @app.exception_handler(HTTPException)
    async def refused(_request: Request, error: HTTPException) -> Response:
        return refusal(error.status_code, error.detail, error.headers)

    @app.exception_handler(VeinsumError)
    async def bad_input(_request: Request, error: VeinsumError) -> Response:
        return refusal(422, str(error))

    @app.exception_handler(RequestValidationError)
    async def bad_request(_request: Request, error: RequestValidationError) -> Response:
        return refusal(422, explain_request(error.errors()))

    return app


def serve(settings: Settings, host: str, port: int) -> None:
    app, is_ipv6 = create_app(settings), ":" in host
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if is_ipv6 else socket.AF_INET)
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise VeinsumError(f"cannot listen on {host}:{port}: {cause}; try another --port or --host") from None
    address = f"http://{f'[{host}]' if is_ipv6 else host}:{listener.getsockname()[1]}"
    print(f"veinsum: serving at {address} (Ctrl-C stops it)", file=sys.stderr, flush=True)
    if host not in LOOPBACK:
        print("veinsum: there is no login; whoever can reach this address can save markers", file=sys.stderr)
    # The other parser, httptools, drops the body of a request that offers HTTP/2, as Java's do.
    config = uvicorn.Config(app, log_level="warning", http="h11", ws="none", timeout_graceful_shutdown=2)
    logging.getLogger("uvicorn.error").addFilter(_is_not_about_upgrades)
    uvicorn.Server(config).run([listener])


def _is_not_about_upgrades(record: logging.LogRecord) -> bool:
    """Declining HTTP/2 is no fault, but uvicorn warns each time and asks for a WebSocket library."""
    return not record.getMessage().startswith(("Unsupported upgrade", "No supported WebSocket"))

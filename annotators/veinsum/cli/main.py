"""The entry point: finds the commands, and turns a user's mistake into one line."""

import logging
import os
import pkgutil
import sys
from importlib import import_module

from veinsum.cli import commands
from veinsum.cli.app import app
from veinsum.cli.terminal import MessageHandler, prefixed
from veinsum.core.errors import VeinsumError
from veinsum.storage.atomic import NO_ROOM
from veinsum.workers import collect_garbage_rarely

for _module in pkgutil.iter_modules(commands.__path__):
    import_module(f"{commands.__name__}.{_module.name}")


def main(arguments: list[str] | None = None) -> None:
    """Without `arguments` it takes the command line's, and the process is ours."""
    if arguments is None:
        _prepare_process()
    handler = MessageHandler(logging.WARNING)
    logging.root.addHandler(handler)
    try:
        try:
            app(arguments, prog_name="veinsum")
        finally:
            _flush_output()
    except VeinsumError as error:
        sys.exit(prefixed(str(error)))
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        remedy = "make room" if error.errno in NO_ROOM else "check the path and its permissions"
        sys.exit(prefixed(f"{place}{error.strerror or error}; {remedy}"))
    finally:
        logging.root.removeHandler(handler)


def _prepare_process() -> None:
    collect_garbage_rarely()
    os.environ.setdefault("TORCH_CPP_LOG_LEVEL", "ERROR")  # exporting an LSTM prints harmless warnings
    # Our matrices are small. OpenBLAS's own threads would only slow the start and compete with ours.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Under PYTHONUNBUFFERED, Python's own stream would write what fits on a full disk, and report nothing.
    line_by_line = 1 if sys.stdout.isatty() or os.environ.get("PYTHONUNBUFFERED") else -1
    sys.stdout = open(sys.stdout.fileno(), "w", line_by_line, "utf-8", closefd=False)  # noqa: SIM115


def _flush_output() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python fails again on exit
        raise

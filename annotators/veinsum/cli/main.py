"""The entry point: finds the commands, and turns a user's mistake into one line."""

import io
import logging
import pkgutil
import sys
from importlib import import_module

from veinsum.cli import commands
from veinsum.cli.app import app
from veinsum.core.errors import VeinsumError

for _module in pkgutil.iter_modules(commands.__path__):
    import_module(f"{commands.__name__}.{_module.name}")


def main(arguments: list[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    logging.basicConfig(format="veinsum: %(message)s")
    try:
        app(arguments, prog_name="veinsum")
    except VeinsumError as error:
        sys.exit("\n".join(f"veinsum: {line}" for line in str(error).splitlines()))
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        sys.exit(f"veinsum: {place}{error.strerror or error}; check the path and its permissions")

"""An output folder that remembers what was written there, so that no file of the user's is replaced."""

import logging
import os
import shutil
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import lru_cache
from hashlib import file_digest, sha256
from itertools import count
from pathlib import Path
from threading import Lock
from typing import IO, Any

from veinsum.core.errors import VeinsumError
from veinsum.storage.atomic import atomic_file

log = logging.getLogger(__name__)

LEDGER_FOLDER = ".veinsum"
_DATABASE = Path(LEDGER_FOLDER, "ledger.sqlite")

_SETUP = """
    PRAGMA locking_mode = EXCLUSIVE;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    PRAGMA secure_delete = ON;
    CREATE TABLE IF NOT EXISTS outputs (
        output BLOB PRIMARY KEY, origin BLOB, origin_digest BLOB, digest BLOB, earlier_digest BLOB);
"""


def digest_of(path: Path | None) -> bytes | None:
    """Only of a plain file, since a pipe can be read but once."""
    if not (path and path.is_file()):
        return None
    with path.open("rb") as file:
        return file_digest(file, "sha256").digest()


def outputs_in(folder: Path) -> set[Path] | None:
    """The files that were written under an output folder, or None where its ledger cannot tell."""
    try:
        with closing(
            sqlite3.connect(f"{(folder / _DATABASE).resolve().as_uri()}?mode=ro", timeout=0, uri=True)
        ) as ledger:
            return {folder / os.fsdecode(name) for (name,) in ledger.execute("SELECT output FROM outputs")}
    except sqlite3.Error:
        return None


class OutputFolder:
    """Its ledger is locked while it is open, so that two runs never mix.

    An output's `origin` is the input that it is made from, or None where it serves all inputs.
    """

    def __init__(self, path: Path, overwrite: bool = False) -> None:
        """With `overwrite`, the user allows any file to be replaced."""
        if path.exists() and not path.is_dir():
            raise VeinsumError(f"{path}: a file, but outputs go into a folder; give a folder after -o")
        self.path, self.overwrite, self._lock = path, overwrite, Lock()
        self._is_new, self._is_claimed = not (path / LEDGER_FOLDER).exists(), False
        self._origin_digest = lru_cache(maxsize=8)(digest_of)  # one zip may give thousands of outputs
        self._scratch = path / LEDGER_FOLDER / "partial"
        # The ledger may hold text, and must not show it to those whom the outputs' own modes keep out.
        self._scratch.parent.mkdir(0o700, parents=True, exist_ok=True)
        with self._explained():
            self._database = sqlite3.connect(
                path / _DATABASE, timeout=1, isolation_level=None, check_same_thread=False
            )
        self.execute_script(_SETUP)
        shutil.rmtree(self._scratch, ignore_errors=True)
        self._scratch.mkdir()

    def close(self) -> None:
        """A run that was refused leaves no trace."""
        self._database.close()
        if self._is_new and not self._is_claimed:
            shutil.rmtree(self._scratch.parent)

    def claim(self, outputs: Iterable[tuple[Path, Path | None]]) -> None:
        """Before any work, refuse outputs (given with their origins) whose places are taken."""
        for output, origin in outputs:
            self._check(output, origin)
        self._is_claimed = True

    def write(self, output: Path, data: bytes, origin: Path | None = None) -> None:
        if digest_of(output) == (new := sha256(data).digest()):
            self._enter(output, origin, new)
        else:
            with self.writing(output, origin) as file:
                file.write(data)

    @contextmanager
    def writing(self, output: Path, origin: Path | None = None) -> Iterator[IO[bytes]]:
        """A file that appears whole or not at all. An earlier one that was edited is kept aside."""
        with atomic_file(output, self._scratch) as file:
            yield file
            file.flush()
            self._enter(output, origin, digest_of(Path(file.name)))

    def key(self, output: Path) -> bytes:
        return bytes(output.relative_to(self.path))

    def execute(self, statement: str, *values: Any) -> list[Any]:
        with self._lock, self._explained():
            return self._database.execute(statement, values).fetchall()

    def execute_script(self, script: str) -> None:
        with self._lock, self._explained():
            self._database.executescript(script)

    def _enter(self, output: Path, origin: Path | None, new: bytes | None) -> None:
        """The entry comes before the file and knows both contents, so a run may be killed at any moment."""
        self._check(output, origin)
        key, old = self.key(output), digest_of(output)
        known = self.execute(
            "SELECT digest, earlier_digest FROM outputs WHERE output = ? AND digest NOT NULL", key
        )
        if old and known and old not in (new, *known[0]) and not self.overwrite:
            _keep_aside(output)
        row = key, self._origin_key(origin), self._origin_digest(origin), new, old
        self.execute("INSERT OR REPLACE INTO outputs VALUES (?, ?, ?, ?, ?)", *row)

    def _check(self, output: Path, origin: Path | None) -> None:
        if self.overwrite or not os.path.lexists(output):
            return
        rows = self.execute("SELECT origin, origin_digest FROM outputs WHERE output = ?", self.key(output))
        if not rows:
            raise taken(output, "it is there already, and is no output of an earlier run")
        (known, known_digest), given = rows[0], self._origin_key(origin)
        if known not in (None, given):
            if not known_digest or known_digest != digest_of(origin):  # or else the input has only moved
                other = os.path.normpath(self.path / os.fsdecode(known))
                raise taken(output, f"it is the output of another input, {other}")
            self.execute("UPDATE outputs SET origin = ? WHERE output = ?", given, self.key(output))

    def _origin_key(self, origin: Path | None) -> bytes | None:
        """Relative where it can be, so that inputs and outputs may be moved together."""
        if origin is None:
            return None
        place = origin.resolve() if origin.is_dir() else origin.parent.resolve() / origin.name
        with suppress(ValueError):
            place = Path(os.path.relpath(place, self.path.resolve()))
        return bytes(place)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        place = self.path / _DATABASE
        try:
            yield
        except sqlite3.OperationalError as error:
            if "locked" in str(error):
                raise VeinsumError(f"{self.path}: another run is writing there; wait for it to end") from None
            raise VeinsumError(f"{place}: {error}; make room, then repeat the command to resume") from None
        except sqlite3.DatabaseError:
            raise VeinsumError(f"{place}: damaged; delete it, and redo all with --overwrite") from None


def taken(output: Path, cause: str) -> VeinsumError:
    return VeinsumError(f"{output}: {cause}; give another folder after -o, or add --overwrite to replace it")


def _keep_aside(output: Path) -> None:
    names = (output.with_name(f"{output.name}.edited{number or ''}") for number in count())
    aside = shutil.copy2(output, next(name for name in names if not os.path.lexists(name)))
    log.warning("%s was edited after it was written, so that version is kept as %s", output, aside)

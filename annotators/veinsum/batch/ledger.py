"""What an output folder already holds, so that a run can resume."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from threading import Lock
from typing import Any

from veinsum.core.errors import VeinsumError

LEDGER_FOLDER = ".veinsum"

_SETUP = """
    PRAGMA locking_mode = EXCLUSIVE;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    CREATE TABLE IF NOT EXISTS files (output BLOB PRIMARY KEY, source BLOB, content BLOB, types BLOB);
    CREATE TABLE IF NOT EXISTS types (id BLOB PRIMARY KEY, descriptor BLOB);
    CREATE TABLE IF NOT EXISTS records (output BLOB, source BLOB, recipe TEXT, added BLOB,
        PRIMARY KEY (output, source));
"""


def digest(*parts: bytes) -> bytes:
    return sha256(b"".join(sha256(part).digest() for part in parts)).digest()


class Ledger:
    """A database in the output folder. It is locked while open, so that two runs never mix."""

    def __init__(self, out: Path, recipe: str) -> None:
        self.out, self.recipe, self.lock = out, recipe, Lock()
        self.path = out / LEDGER_FOLDER / "ledger.sqlite"
        self.scratch = out / LEDGER_FOLDER / "partial"
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self._explained():
            self.database = sqlite3.connect(
                self.path, timeout=1, isolation_level=None, check_same_thread=False
            )
            self.database.executescript(_SETUP)
        shutil.rmtree(self.scratch, ignore_errors=True)
        self.scratch.mkdir()

    def close(self) -> None:
        self.database.close()

    def has_file(self, output: Path, source: bytes) -> bool:
        """Whether this recipe made the output from this source, and nothing has changed it since."""
        rows = self._run("SELECT source, content FROM files WHERE output = ?", self._key(output))
        if not rows or rows[0][0] != digest(self.recipe.encode(), source):
            return False
        return output.is_file() and rows[0][1] == digest(output.read_bytes())

    def add_file(self, output: Path, source: bytes, content: bytes, descriptor: bytes) -> None:
        types = digest(descriptor)
        if descriptor:
            self._run("INSERT OR IGNORE INTO types VALUES (?, ?)", types, descriptor)
        row = self._key(output), digest(self.recipe.encode(), source), digest(content), types
        self._run("INSERT OR REPLACE INTO files VALUES (?, ?, ?, ?)", *row)

    def descriptors(self) -> list[bytes]:
        """The distinct type systems of the outputs."""
        rows = self._run("SELECT descriptor FROM types WHERE id IN (SELECT types FROM files) ORDER BY id")
        return [descriptor for (descriptor,) in rows]

    def find_record(self, output: Path, source: bytes) -> bytes | None:
        query = "SELECT added FROM records WHERE output = ? AND source = ? AND recipe = ?"
        return next((added for (added,) in self._run(query, self._key(output), source, self.recipe)), None)

    def add_record(self, output: Path, source: bytes, added: bytes) -> None:
        self._run(
            "INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?)",
            self._key(output),
            source,
            self.recipe,
            added,
        )

    def _key(self, output: Path) -> bytes:
        return bytes(output.relative_to(self.out))

    def _run(self, statement: str, *values: Any) -> list[Any]:
        with self.lock, self._explained():
            return self.database.execute(statement, values).fetchall()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.OperationalError as error:
            if "locked" in str(error):
                raise VeinsumError(f"{self.out}: another run is writing there; wait for it to end") from None
            raise VeinsumError(
                f"{self.path}: {error}; make room, then repeat the command to resume"
            ) from None
        except sqlite3.DatabaseError:
            raise VeinsumError(f"{self.path}: damaged; delete it, and every document is redone") from None

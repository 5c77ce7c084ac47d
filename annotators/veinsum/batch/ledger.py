"""What an output folder already holds, so that a run can resume."""

import os
from hashlib import sha256
from pathlib import Path
from uuid import uuid4

from veinsum.storage.outputs import OutputFolder

TYPE_SYSTEM = "TypeSystem.xml"

_MIGRATIONS = (
    f"""
    CREATE TABLE IF NOT EXISTS files (output BLOB PRIMARY KEY, source BLOB, content BLOB, types BLOB);
    CREATE TABLE IF NOT EXISTS types (id BLOB PRIMARY KEY, descriptor BLOB);
    CREATE TABLE IF NOT EXISTS records (output BLOB, source BLOB, recipe TEXT, added BLOB,
        PRIMARY KEY (output, source));
    ALTER TABLE records ADD COLUMN run TEXT;
    INSERT OR IGNORE INTO outputs (output) SELECT output FROM files UNION SELECT output FROM records
        UNION SELECT CAST('{TYPE_SYSTEM}' AS BLOB) FROM types;
    """,
)
"""Each brings a ledger to the next version. Version 0 is a new one, or that of veinsum 0.1."""


def digest(*parts: bytes) -> bytes:
    return sha256(b"".join(sha256(part).digest() for part in parts)).digest()


class Ledger(OutputFolder):
    """An output folder that also knows from what, and by which recipe, each file and record was made."""

    def __init__(self, out: Path, recipe: str, overwrite: bool = False) -> None:
        super().__init__(out, overwrite)
        self.recipe, self.run = recipe, uuid4().hex
        ((version,),) = self.execute("PRAGMA user_version")
        for number, script in enumerate(_MIGRATIONS[version:], version + 1):
            self.execute_script(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT; VACUUM;")

    def has_file(self, output: Path, source: bytes) -> bool:
        """Whether this recipe made the output from this source, and nothing has changed it since."""
        rows = self.execute("SELECT source, content FROM files WHERE output = ?", self.key(output))
        if not rows or rows[0][0] != digest(self.recipe.encode(), source):
            return False
        return output.is_file() and rows[0][1] == digest(output.read_bytes())

    def add_file(self, output: Path, source: bytes, content: bytes, descriptor: bytes) -> None:
        types = digest(descriptor)
        if descriptor:
            self.execute("INSERT OR IGNORE INTO types VALUES (?, ?)", types, descriptor)
        row = self.key(output), digest(self.recipe.encode(), source), digest(content), types
        self.execute("INSERT OR REPLACE INTO files VALUES (?, ?, ?, ?)", *row)

    def descriptors(self) -> list[bytes]:
        """The distinct type systems of the outputs."""
        rows = self.execute("SELECT descriptor FROM types WHERE id IN (SELECT types FROM files) ORDER BY id")
        return [descriptor for (descriptor,) in rows]

    def find_record(self, output: Path, source: bytes) -> bytes | None:
        key = self.key(output), source
        self.execute("UPDATE records SET run = ? WHERE output = ? AND source = ?", self.run, *key)
        query = "SELECT added FROM records WHERE output = ? AND source = ? AND recipe = ?"
        return next((added for (added,) in self.execute(query, *key, self.recipe)), None)

    def add_record(self, output: Path, source: bytes, added: bytes) -> None:
        row = self.key(output), source, self.recipe, added, self.run
        self.execute("INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?, ?)", *row)

    def forget_other_records(self, output: Path) -> None:
        """Erase the text of the records that the finished output no longer has."""
        self.execute("DELETE FROM records WHERE output = ? AND run IS NOT ?", self.key(output), self.run)

    def forget_deleted_outputs(self) -> None:
        for (name,) in self.execute("SELECT DISTINCT output FROM records"):
            if not (self.path / os.fsdecode(name)).exists():
                self.execute("DELETE FROM records WHERE output = ?", name)

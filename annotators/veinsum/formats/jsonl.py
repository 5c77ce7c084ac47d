"""JSON Lines of documents: one object a line, which is written back as it came, with fields added."""

import codecs
import io
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import IO, Any

from veinsum.core.cas import MAX_CHARACTERS
from veinsum.core.errors import nearest

MAX_LINE = 8 * MAX_CHARACTERS
"""Characters: JSON may spend six on one."""
PREFIX = "veinsum_"
"""Goes before an added field whose name the record already has, such as a reference `summary`."""

# Undecodable bytes become a lone surrogate, which costs only their line.
codecs.register_error("veinsum-mark", lambda error: ("\udc80", getattr(error, "end", 0)))


@dataclass(frozen=True)
class Fields:
    """The names of a record's fields. Only the text must be there."""

    text: str = "text"
    id: str = "id"
    title: str = "title"
    language: str = "language"


@dataclass(frozen=True)
class Record:
    place: str
    """File, line and id."""
    fields: Mapping[str, Any]
    line: str = "{}"
    text: str = ""
    title: str | None = None
    language: str | None = None
    problem: str = ""

    def written_with(self, added: Mapping[str, Any]) -> bytes:
        """The line is spliced and not rewritten, so that even its numbers keep their spelling."""
        named = {}
        for key, value in added.items():
            while key in self.fields:
                if self.fields[key] == value:
                    break
                key = PREFIX + key
            else:
                named[key] = value
        addition = json.dumps(named, ensure_ascii=False)[1:]
        line = self.line[:-1].rstrip() + (", " if self.fields and named else "") + addition + "\n"
        return line.encode(errors="backslashreplace")


def read_jsonl(stream: IO[bytes], name: str, fields: Fields, encoding: str | None = None) -> Iterator[Record]:
    """A record for each line that is not blank, as it arrives. A bad line gives one with a `problem`.

    The stream is closed at the end.
    """
    buffered = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream)  # type: ignore[type-var]
    # JSON is Unicode by definition, and its first bytes show which form.
    encoding = encoding or json.detect_encoding(buffered.peek(4)[:4])
    with io.TextIOWrapper(buffered, encoding, errors="veinsum-mark") as lines:
        for number, line in enumerate(iter(lambda: lines.readline(MAX_LINE), ""), 1):
            if len(line) == MAX_LINE:
                while line and not line.endswith("\n"):
                    line = lines.readline(MAX_LINE)
                yield _unreadable(name, number, f"over the limit of {MAX_LINE:,} characters; split the text")
            elif line := line.strip().removeprefix("\ufeff"):
                yield _record(line, name, number, fields)


def _record(line: str, name: str, number: int, fields: Fields) -> Record:
    try:
        line.encode()
        content = json.loads(line)
    except UnicodeError:
        return _unreadable(name, number, "not in the expected encoding; give the file's --encoding")
    except ValueError, RecursionError:
        content = None
    if not isinstance(content, dict):
        return _unreadable(name, number, "not a JSON object; write one whole object a line", line)

    place = f"{name}:{number}" + (f" ({str(content[fields.id])[:60]!r})" if fields.id in content else "")
    if fields.text not in content:
        remedy = nearest(fields.text, list(content)[:20]) if content else "add it"
        problem = f"there is no field '{fields.text}', so name the text's with --text-field; {remedy}"
        return Record(place, content, line, problem=problem)
    text, title, language = map(content.get, (fields.text, fields.title, fields.language))
    if not isinstance(text, str):
        return Record(place, content, line, problem=f"the field '{fields.text}' is not a string; make it one")
    title = title if isinstance(title, str) else None
    return Record(place, content, line, text, title or None, str(language) if language else None)


def _unreadable(name: str, number: int, problem: str, line: str = "") -> Record:
    content = {"line": number, "input": line} if line else {"line": number}
    return Record(f"{name}:{number}", content, json.dumps(content, ensure_ascii=False), problem=problem)

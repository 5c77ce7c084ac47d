import io
import json
import random

import pytest

from veinsum.core import cas as uima
from veinsum.core.document import Extract
from veinsum.core.errors import VeinsumError
from veinsum.core.reading import read_document
from veinsum.core.tree import Tree
from veinsum.core.writing import to_cas
from veinsum.formats.files import WRITERS, read_cas, read_file, read_stream, write_cas
from veinsum.formats.jsonl import Fields, read_jsonl
from veinsum.preprocess.layout.annotator import Paragraphs
from veinsum.storage.atomic import atomic_file


@pytest.fixture
def cas(parsed):
    document = parsed("Ann/PROPN/2/nsubj left/VERB/0/root | smiling/VERB/2/advcl ./PUNCT/2/punct")
    document.tree = Tree(2, [(0, 1, "N_S")])
    document.summary = Extract("Ann left.", [0], [0, 1], reasons=["kept", "cut"])
    return to_cas(document)


def test_form_feeds_turn_a_text_files_pages(outline):
    assert outline("Ferry\n\nIt left.\n\n\f\fIt came back.\n\f", "a.txt", "kind", "page") == [
        ("Ferry", "heading", 1),
        ("It left.", "text", 1),
        ("It came back.", "text", 3),
    ]


def test_plain_text_keeps_its_offsets():
    assert read_cas("\ufeff A\r\nb\x00c\x0c😀 ".encode(), "notes").sofa_string == " A\r\nb c 😀 "


@pytest.mark.parametrize("format_", ["xmi", "uima-json", "atlas", "conllu"])
def test_what_is_written_is_read_back_by_its_suffix(cas, format_):
    document = read_document(read_cas(write_cas(cas, format_), f"a{WRITERS[format_].suffix.upper()}"))
    assert [token.form for token in document.tokens] == ["Ann", "left", "smiling", "."]


@pytest.mark.parametrize(("format_", "name"), [("xmi", "a.xml"), ("xmi", "-"), ("uima-json", "-")])
def test_a_cas_is_known_by_its_content(cas, format_, name):
    assert read_cas(write_cas(cas, format_), name).sofa_string == "Ann left smiling."


def test_the_summary_and_the_tree_as_text(cas):
    assert [write_cas(cas, each) for each in ("text", "clause-ids", "token-ids")] == [
        b"Ann left.\n",
        b"1\n",
        b"1\n2\n",
    ]
    assert all(b"smiling" in write_cas(cas, each) for each in ("rs3", "lisp", "tree"))
    with pytest.raises(VeinsumError, match="no summary"):
        write_cas(uima.new_cas("Ann left."), "text")


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.txt", b"", "empty"),
        ("a.txt", "\ufeff \r\n".encode(), "no text"),
        ("a.md", b"![](a.png)", "no text"),
        ("a.txt", b"\x89PNG\r\n", "an image"),
        ("a.doc", b"\xd0\xcf\x11\xe0", "Office file"),
        ("a.rtf", b"{\\rtf1 Ann}", "RTF"),
        ("a.pdf", b"Ann left.", "not a PDF"),
        ("a.docx", b"Ann left.", "zip"),
        ("a.txt", b"a" * (uima.MAX_CHARACTERS + 1), "limit of 5,000,000 characters"),
    ],
    ids=lambda value: str(value[:12]),
)
def test_a_refusal_names_the_file_and_the_cause(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(VeinsumError, match=f"{name}: .*{cause}.*; "):
        read_file(tmp_path / name)


def test_an_endless_stream_is_refused():
    class Endless:
        def read(self, size):
            return b"a" * size

    with pytest.raises(VeinsumError, match="input: over the limit"):
        read_stream(Endless(), "input")


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    (path := tmp_path / "a").write_text("old")
    with pytest.raises(KeyboardInterrupt), atomic_file(path) as file:
        file.write(b"new")
        raise KeyboardInterrupt
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_is_written_back_as_it_came(encoding):
    line = '{"n": 1.10, "body": "Łódź\u2028odpływa", "summary": "theirs", "language": "pl"}'
    stream = io.BytesIO(f"\r\n{line}\r\n".encode(encoding))
    (record,) = read_jsonl(stream, "a.jsonl", Fields(text="body"))
    assert (record.place, record.text, record.language) == ("a.jsonl:2", "Łódź\u2028odpływa", "pl")
    written = record.written_with({"summary": "ours", "language": "pl"})
    assert written.decode() == line[:-1] + ', "veinsum_summary": "ours"}\n'


def test_a_bad_line_costs_only_itself(monkeypatch):
    monkeypatch.setattr("veinsum.formats.jsonl.MAX_LINE", 5000)
    lines = [
        b"{",
        b"[1]",
        b"{}",
        b'{"text": 3}',
        b'{"text": "\xe4"}',
        b"[" * 4000,
        b"x" * 12_000,
        b'{"text": "a"}',
    ]
    records = list(read_jsonl(io.BytesIO(b"\n".join(lines)), "a.jsonl", Fields()))
    assert [bool(record.problem) for record in records] == [True] * 7 + [False]
    assert all(json.loads(record.written_with({"error": "e"}))["error"] == "e" for record in records)


PIECES = [
    *'\n\n\n\r\t\x00\x0c\x85\u2028\u200b\u00ad\ufeff\uffff|>#-*.:;"[(<&',
    "\n\n",
    "    ",
    "```",
    "===",
    "1. ",
]
PIECES += [
    "Word ",
    "word ",
    "By ",
    "Figure 1",
    "References",
    "From: ",
    "x = 1",
    "😀",
    "e\u0301",
    "ß",
    "\ud800",
]


@pytest.mark.parametrize("name", ["a.txt", "a.md"])
def test_any_text_gives_paragraphs_in_order_over_all_its_words_or_our_own_error(name):
    chance, read = random.Random(name), 0
    for _ in range(200):
        text = "".join(chance.choices(PIECES, k=chance.randrange(60))) + chr(chance.randrange(0x110000))
        try:
            cas = read_cas(text.encode(errors="replace"), name)
        except VeinsumError:
            continue
        Paragraphs().run(cas)
        document, end, read = read_document(cas), 0, read + 1
        for paragraph in document.paragraphs:
            assert end <= paragraph.begin < paragraph.end and paragraph.kind
            assert not any(map(str.isalnum, document.text[end : paragraph.begin]))
            end = paragraph.end
        assert not any(map(str.isalnum, document.text[end:]))
    assert read > 150


@pytest.mark.parametrize("name", ["a.txt", "a.md", "a.html"])
def test_colour_codes_are_no_words(name):
    text = "\x1b[1;32mThe fer\x1b[Kry\x1b(B\x1b[m \x1b]8;;file:a\x1b\\sailed\x1b]8;;\x07 on Monday\x1b[0m."
    read = read_cas(text.encode(), name).sofa_string
    assert read.replace("\u2060", "") == "The ferry sailed on Monday."
    assert len(read) == (len(text) if name == "a.txt" else 27)

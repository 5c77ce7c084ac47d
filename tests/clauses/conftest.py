from xml.sax.saxutils import escape, quoteattr

import pytest

from veinsum.clauses.annotator import Clauses
from veinsum.formats.annotations.atlas import read_atlas


def table_1(*sentences, tag="POS"):
    """XML like the paper's from `form/TAG[/lemma[/marker's pattern]]` words; a lone `|` begins a clause."""
    lines, number = ['<DOCUMENT LANGUAGE="en">'], 0
    for sentence in sentences:
        lines.append("<S>")
        for clause in sentence.split(" | "):
            lines.append('<CLAUSE CONTINUE="">')
            for word in clause.split():
                form, pos, lemma, nuc = (*word.split("/"), "", "")[:4]
                number += 1
                attributes = f'ID="T{number}" LEMMA={quoteattr(lemma or form.lower())} {tag}={quoteattr(pos)}'
                element = f"<W {attributes}>{escape(form)}</W>"
                lines.append(f'<MARKER NUC="{nuc}" TYPE="" CONNECT="">{element}</MARKER>' if nuc else element)
            lines.append("</CLAUSE>")
        lines.append("</S>")
    return "\n".join([*lines, "</DOCUMENT>"])


@pytest.fixture
def xml_file(tmp_path):
    def write(name, *sentences, tag="POS"):
        (tmp_path / name).write_text(table_1(*sentences, tag=tag), encoding="utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def by_tags():
    """Segment a tagged sentence by the paper's method, and get its document."""

    def segment(sentence, **parameters):
        document = read_atlas(table_1(sentence).encode(), "sentence.xml")
        document.clauses, document.markers = [], []
        Clauses(method="atlas", **parameters).annotate(document)
        return document

    return segment


@pytest.fixture
def trained(cli, xml_file, tmp_path):
    """Train the paper's method on some sentences, and get the model's folder."""

    def train(*sentences, options=()):
        corpus, folder = xml_file("training.xml", *sentences), tmp_path / "model"
        result = cli(
            "train", "clauses", corpus, "-o", folder, "--part", "atlas", "--part", "markers", *options
        )
        assert result.returncode == 0, result.stderr
        return folder

    return train

import io
import zipfile

import pytest

from veinsum.core.reading import read_document
from veinsum.formats.files import read_cas
from veinsum.preprocess.layout.annotator import Paragraphs


@pytest.fixture
def opened():
    """A file's document, with its structure."""

    def read(content, name):
        cas = read_cas(content.encode() if isinstance(content, str) else content, name)
        Paragraphs().run(cas)
        return read_document(cas)

    return read


@pytest.fixture
def outline(opened):
    """Each paragraph of a file as its text and some of its fields."""

    def read(content, name, *fields):
        document = opened(content, name)
        return [
            (document.text[each.begin : each.end], *(getattr(each, field) for field in fields))
            for each in document.paragraphs
        ]

    return read


@pytest.fixture
def zipped():
    def pack(parts):
        with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in parts.items():
                archive.writestr(name, content, zipfile.ZIP_STORED if name == "mimetype" else None)
        return file.getvalue()

    return pack

import pytest

from veinsum.core.errors import VeinsumError
from veinsum.storage.xml import MAX_DEPTH, parse_xml


def test_an_error_names_the_file_and_line():
    with pytest.raises(VeinsumError, match=r"a\.xml:3: .*mismatch"):
        parse_xml(b"<a>\n<b>\n</a>", "a.xml")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("body", ["<a>&x;</a>", '<a b="&x;"/>'])
def test_entities_are_never_expanded(tmp_path, body, encoding):
    (tmp_path / "private").write_text("private")
    for value in ('"inner"', f'SYSTEM "{(tmp_path / "private").as_uri()}"'):
        with pytest.raises(VeinsumError, match="entity"):
            parse_xml(f"<!DOCTYPE a [<!ENTITY x {value}>]>{body}".encode(encoding), "a.xml")


def test_depth_is_limited():
    assert parse_xml(b"<a>" * MAX_DEPTH + b"</a>" * MAX_DEPTH, "a.xml").tag == "a"
    for depth in (MAX_DEPTH + 1, 100_000):
        with pytest.raises(VeinsumError, match="limit of 256 levels"):
            parse_xml(b"<a>" * depth + b"</a>" * depth, "a.xml")

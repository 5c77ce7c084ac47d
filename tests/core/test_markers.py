import pytest

from veinsum.core.errors import VeinsumError
from veinsum.core.resources import languages
from veinsum.pipeline.markers import (
    MarkerType,
    MarkerTypes,
    load_markers,
    nuclearity,
    read_markers,
    write_markers,
)

TABLE_5 = b"""<MARKERS>
<MARKER ID="M0" LENGTH="1" TYPE="int" CONNECT=""><TEXT><W ID="W0" LEMMA="and"/></TEXT>
<T NUC="N_N" CASES="205"/></MARKER>
<MARKER ID="M1" LENGTH="1" TYPE="int" CONNECT=""><TEXT><W ID="W1" LEMMA="which"/></TEXT>
<T NUC="N_N" CASES="1"/><T NUC="N_S" CASES="35"/></MARKER>
</MARKERS>"""
ENTRIES = [MarkerType(("and",), {"N_N": 205}), MarkerType(("which",), {"N_N": 1, "N_S": 35})]


def test_table_5_is_read_in_any_case_and_written_back():
    assert list(read_markers(TABLE_5, "m.xml")) == list(read_markers(TABLE_5.lower(), "m.xml")) == ENTRIES
    entries = [*ENTRIES, MarkerType(("a", "<b>"), {"_NN": 2}, "ext", 'c & "d"')]
    assert list(read_markers(write_markers(entries), "m.xml")) == entries


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b"which", b" ", "the marker is empty"),
        (b"N_S", b"S_S", "bad pattern 'S_S'"),
        (b"which", b"And", "duplicate"),
        (b"35", b"many", "whole number"),
    ],
)
def test_a_bad_entry_is_reported_with_its_line(old, new, message):
    with pytest.raises(VeinsumError, match=f"^m.xml:4: .*{message}"):
        read_markers(TABLE_5.replace(old, new), "m.xml")


def test_the_markers_place_does_not_change_the_nuclearity():
    assert {nuclearity(pattern) for pattern in ("S_N", "_SN", "SN_")} == {"S_N"}


def test_the_longest_marker_at_a_clause_edge_gets_the_pattern_that_fits_its_place(parsed):
    markers = MarkerTypes(
        [
            MarkerType(("because",), {"N_S": 9, "_SN": 2}),
            MarkerType(("so",), {"S_N": 1}),
            MarkerType(("so", "that"), {"N_S": 1}),
            MarkerType(("but",), {"S_N": 1}, "ext"),
            MarkerType(("though",), {"NS_": 1}, "ext"),
        ]
    )

    def found(sentence):
        document = parsed(" ".join(word if word == "|" else f"{word}/X/0/" for word in sentence.split()))
        return [(document.covered(each), each.nuc, each.kind) for each in markers.find(document)]

    assert found("But because it rained , | we left") == [("But", "S_N", "ext"), ("because", "_SN", "int")]
    assert found("We left | ( because it rained )") == [("because", "N_S", "int")]
    assert found("We left | so that he slept") == [("so that", "N_S", "int")]
    assert found("It rained so , | we left , though .") == [("so", "S_N", "int"), ("though", "NS_", "ext")]
    assert found("We left because of it | and he said so .") == []


@pytest.mark.parametrize("language", languages())
def test_each_language_has_markers_of_both_kinds_and_places(language):
    seen = {(entry.kind, pattern) for entry in load_markers(language) for pattern in entry.cases}
    assert seen >= {("int", "N_N"), ("int", "N_S"), ("int", "_SN"), ("ext", "N_N")}

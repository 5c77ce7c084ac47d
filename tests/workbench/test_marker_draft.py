import random
import re

import pytest

from veinsum.core.errors import VeinsumError
from veinsum.pipeline.markers import PATTERNS, MarkerType, read_markers
from veinsum.workbench.marker_draft import EMPTY, Draft

BY_HAND = b"""<?xml version="1.0" encoding="utf-8"?>
<!-- Counted on 12 March; <MARKER> order matters to us. -->
<MARKERS corpus='fables'>
\t<MARKER ID='M0' LENGTH='1' TYPE='int' CONNECT='' checked='yes'>
\t\t<TEXT><W ID='W0' LEMMA='and' POS='CC' /></TEXT>
\t\t<T NUC='N_N' CASES='205' />
\t</MARKER>

\t<!-- relative pronouns -->
\t<MARKER ID="M2" LENGTH="1" TYPE="int" CONNECT="" source="Aesop">
\t\t<TEXT><W ID="W2" LEMMA="which" POS="WDT"/></TEXT>
\t\t<!-- one odd case -->
\t\t<T NUC="N_N" CASES="1"/>
\t\t<T NUC="N_S" CASES="35" sure="no"/>
\t</MARKER>
</MARKERS>
"""
BECAUSE = MarkerType(("because",), {"N_S": 3})


def entries(draft):
    return list(read_markers(draft.data, "draft"))


@pytest.mark.parametrize("data", [BY_HAND, BY_HAND.replace(b"\n", b"\r\n"), b"\xef\xbb\xbf" + BY_HAND])
def test_an_edit_changes_only_what_it_names(data):
    changed = Draft(data).replace(1, MarkerType(("which",), {"N_N": 1, "N_S": 40}))
    assert changed.data == data.replace(b'"35"', b'"40"')
    assert Draft(data).add(BECAUSE).delete(2).data == data


def test_a_reworded_marker_keeps_its_notes_and_gets_unique_ids():
    draft = Draft(BY_HAND).replace(1, MarkerType(("in", "which"), {"N_S": 35}, "ext")).add(BECAUSE)
    assert entries(draft)[1:] == [MarkerType(("in", "which"), {"N_S": 35}, "ext"), BECAUSE]
    for kept in (b'source="Aesop"', b'POS="WDT"', b"one odd case", b'sure="no"', b'LENGTH="2"'):
        assert kept in draft.data
    ids = re.findall(rb" ID=.(\w+)", draft.data)
    assert len(ids) == len(set(ids)) == 7


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        (MarkerType((), {"N_S": 1}), "the marker is empty"),
        (MarkerType(("so",), {"S_S": 1}), "bad pattern 'S_S'"),
        (MarkerType(("AND",), {"N_S": 1}), "is a duplicate"),
    ],
)
def test_the_papers_three_errors(entry, message):
    with pytest.raises(VeinsumError, match=message):
        Draft(BY_HAND).add(entry)
    with pytest.raises(VeinsumError, match=message):
        Draft(BY_HAND).replace(1, entry)


def test_a_faulty_file_opens_and_can_be_corrected():
    draft = Draft(
        BY_HAND.replace(b'"which"', b'"and"').replace(b"</MARKERS>", b"<MARKER/><marker/></MARKERS>")
    )
    problems = [marker["problem"] for marker in draft.to_dict()["markers"]]
    assert problems[0] == "" and "duplicate" in problems[1] and "empty" in problems[2]
    assert entries(draft.delete(3).replace(2, BECAUSE).delete(1))[1:] == [BECAUSE]


@pytest.mark.parametrize("encoding", ["utf-16", "windows-1251"])
def test_another_encoding_becomes_utf8(encoding):
    text = BY_HAND.decode().replace("utf-8", encoding).replace("which", "който")
    draft = Draft(text.encode(encoding)).add(BECAUSE)
    assert [entry.text for entry in entries(draft)] == ["and", "който", "because"]
    assert "relative pronouns" in draft.to_dict()["xml"]


@pytest.mark.parametrize("start", [BY_HAND, EMPTY, b"<MARKERS/>"])
def test_random_edits_do_what_they_do_to_a_list(start):
    rng, draft = random.Random(3), Draft(start)
    expected = list(draft.entries)
    for step in range(60):
        lemmas = (f"λ{step}", *rng.sample(['"', "<a>", "&", "so"], rng.randrange(3)))
        cases = {pattern: rng.randint(1, 9) for pattern in rng.sample(PATTERNS, rng.randint(1, 3))}
        entry, index = MarkerType(lemmas, cases, rng.choice(["int", "ext"])), rng.randrange(len(expected) + 1)
        if index == len(expected):
            draft, expected = draft.add(entry), [*expected, entry]
        elif rng.random() < 0.7:
            draft, expected[index] = draft.replace(index, entry), entry
        else:
            draft = draft.delete(index)
            del expected[index]
        assert entries(draft) == expected

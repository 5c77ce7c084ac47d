import pytest

from veinsum.core.dependencies import is_finite, subtree_extents
from veinsum.core.document import Token
from veinsum.core.errors import VeinsumError


@pytest.mark.parametrize(
    ("pos", "morph", "expected"),
    [
        ("VERB", "VerbForm=Fin", True),
        ("VERB", "Mood=Ind|VerbForm=Part", True),  # the Bulgarian renarrative
        ("AUX", "Number=Sing|Person=3", True),  # the auxiliary of the Romanian perfect
        ("VERB", "Case=Acc|Number=Sing", False),
        ("VERB", "VerbForm=Inf", False),
        ("PRON", "Person=3", False),
    ],
)
def test_finiteness(pos, morph, expected):
    assert is_finite(Token(0, 1, "x", pos, morph=morph)) == expected


def test_a_subtree_reaches_over_gaps_and_counts_only_the_words_asked_for():
    heads = [1, 2, -1, 1, 2]
    assert subtree_extents(heads) == ([0, 0, 0, 3, 4], [0, 3, 4, 3, 4], [1, 3, 5, 1, 1])
    assert subtree_extents(heads, [True] * 4 + [False]).last[2] == 3
    with pytest.raises(VeinsumError, match="cycle"):
        subtree_extents([1, 0, -1])

import pytest

from veinsum.core.errors import VeinsumError
from veinsum.core.tree import Tree
from veinsum.report.drawing import export_tree
from veinsum.workbench.tree_comparison import compare_trees


@pytest.fixture
def with_tree(parsed):
    def build(clauses, joins):
        words = (" ".join(f"{word}/X/0/root" for word in clause.split()) for clause in clauses)
        document = parsed(" | ".join(words))
        document.tree = Tree(len(clauses), joins)
        return document

    return build


def test_trees_are_compared_across_segmentations_and_spacing(with_tree):
    ours = with_tree(["we can't", "go", "it rains", "hard"], [(0, 1, "N_S"), (2, 3, "N_S"), (0, 3, "N_S")])
    gold = with_tree(["We ca n't", "go ,", "it rains hard"], [(0, 1, "N_S"), (0, 2, "S_N")])
    drawings, figures = compare_trees(ours, gold)
    assert [node["match"] for node in drawings["parsed"]["nodes"][4:]] == ["same", "other", "span"]
    assert [node["twin"] for node in drawings["gold"]["nodes"]] == [0, 1, 5, 4, 6]
    assert figures == pytest.approx({"Spans": 80, "Spans with nuclearity": 40})


def test_the_tree_of_another_text_is_refused(with_tree):
    ours, gold = (with_tree(["we stay", other], [(0, 1, "N_S")]) for other in ("it rains", "it snows"))
    with pytest.raises(VeinsumError, match="it has 'snows' where the text has 'rains'"):
        compare_trees(ours, gold)


def test_a_deep_tree_is_stored_in_linear_room(with_tree):
    size = 1200
    document = with_tree(["go"] * size, [(first, size - 1, "N_S") for first in range(size - 1)])
    nodes = export_tree(document)["nodes"]
    assert sum(len(node.get("adds", ())) + len(node.get("drops", ())) for node in nodes) == size

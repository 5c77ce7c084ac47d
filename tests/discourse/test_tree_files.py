from pathlib import Path

import pytest

from veinsum import Pipeline, summarize
from veinsum.core.cas import NODE
from veinsum.core.errors import VeinsumError
from veinsum.core.reading import read_document
from veinsum.core.tree import Tree
from veinsum.corpora.trees import read_gold_tree
from veinsum.discourse.annotator import Discourse
from veinsum.formats.annotations.dis import read_dis
from veinsum.formats.annotations.lisp import write_lisp
from veinsum.formats.annotations.rs3 import read_rs3, read_rs3_input, write_rs3
from veinsum.formats.files import read_cas, read_file
from veinsum.formats.text_tree import write_text_tree

TREES = Path(__file__).parent / "trees"
RS3, DIS = (TREES / "ferry.rs3").read_text("utf-8"), (TREES / "ferry.dis").read_text("utf-8")
FERRY = Tree(
    6,
    [
        (0, 5, "S_N", "organization"),
        (1, 5, "N_N", "joint"),
        (4, 5, "N_N", "joint"),
        (1, 3, "S_N", "adversative"),
        (2, 3, "N_S", "causal"),
    ],
)


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.rs3", RS3.encode()),
        ("a.RS4", RS3.replace("\n", "\r\n").replace("</body>", "<signals/><secedges/></body>").encode()),
        ("a.rs3", RS3.replace("UTF-8", "ISO-8859-1").encode("latin-1")),
        ("a.dis", DIS.encode()),
        ("a.dis", DIS.replace("\n", "\r\n").replace("ferry (", "ferry\n   (").encode("utf-16")),
    ],
)
def test_both_formats_give_one_text_and_binary_tree(name, data):
    document = read_gold_tree(data, name)
    assert document.text == (
        "The late ferry\n\nAlthough the café was shut, the passengers waited "
        "because the ferry (a small one) was late. Then it came. They boarded it."
    )
    assert document.tree == FERRY


@pytest.mark.parametrize("name", ["ferry.rs3", "ferry.dis"])
def test_a_pipeline_keeps_the_units_and_the_tree_of_its_input(name):
    document = Pipeline.load("summarize").document(read_file(TREES / name), "en")
    assert document.tree == FERRY
    assert document.covered(document.clauses[2]) == "the passengers waited"
    assert document.paragraphs[0].kind == "heading"
    assert "the passengers waited" in summarize(read_file(TREES / name), "en", rate=0.6).text.lower()
    assert read_rs3_input(write_rs3(document), "a").tree == FERRY
    assert "N 3-4 causal" in write_text_tree(document)


def test_no_sentence_ends_inside_a_given_unit():
    data = RS3.replace("They boarded it.", "They boarded it. It was full.").encode()
    cas = Pipeline.load("preprocess").process(read_cas(data, "a.rs3"), "en")
    document = read_document(cas)
    assert document.covered(document.sentences[-1]) == "They boarded it. It was full."
    assert all(node.nodeType for node in cas.select(NODE))


def test_a_class_may_be_both_multinuclear_and_not(quoted):
    quoted.tree = Tree(3, [(0, 2, "S_N", "adversative"), (1, 2, "N_N", "adversative")])
    assert read_rs3_input(write_rs3(quoted), "a").tree == quoted.tree


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (read_rs3, "<rst/>", "f: no <segment>"),
        (read_rs3, RS3.replace('id="6"', 'id="5"'), "f:18: a missing or repeated id"),
        (read_rs3, RS3.replace('parent="8"', 'parent="7"'), "f:15: there is no parent '7'"),
        (read_rs3, RS3.replace('type="multinuc"/>\n  </b', 'parent="8" relname="span"/>\n  </b'), "cycle"),
        (
            read_rs3,
            RS3.replace('id="6" parent="9"', 'id="6" parent="3"'),
            "units 4 and 6, which are not neighbours",
        ),
        (read_dis, DIS.rstrip()[:-1], "ends inside a node"),
        (read_dis, DIS + ")", "f:13: a bracket"),
        (read_dis, DIS + DIS, "not one tree"),
        (read_dis, "Only words.", "not one tree"),
        (read_dis, DIS.replace("Nucleus (leaf 3)", "Satellite (leaf 3)"), "f:8: .* nor a nucleus"),
    ],
)
def test_bad_files_are_refused_with_the_cause(read, text, message):
    with pytest.raises(VeinsumError, match=message):
        read(text.encode(), "f")


@pytest.mark.parametrize("seed", range(10))
def test_rs3_is_read_back_as_it_was_written(random_text, seed):
    document = random_text(seed)
    Discourse().annotate(document)
    again = read_gold_tree(write_rs3(document), "a.rs3")
    assert again.tree == document.tree
    assert (again.text.split(), len(again.paragraphs)) == (document.text.split(), len(document.paragraphs))


@pytest.fixture
def quoted(parsed):
    document = parsed('Say/VERB/0/root | "<a>\\/X/1/obj | &\x1b[2J/X/1/obj')
    document.tree = Tree(3, [(0, 2, "S_N"), (1, 2, "N_N")])
    return document


def test_text_stays_text_in_every_format(quoted):
    assert write_lisp(quoted) == '(S_N (1 "Say")\n(N_N (2 "\\"<a>\\\\")\n(3 "&\x1b[2J")))\n'
    assert write_text_tree(quoted) == 'N 1-3\n├ S [1] Say\n└ N 2-3\n  ├ N [2] "<a>\\\n  └ N [3] & [2J\n'
    assert read_rs3(write_rs3(quoted), "a")["text"].rstrip("\u2060") == 'Say "<a>\\ &'


def test_a_very_deep_tree_is_written_in_linear_space(random_text):
    document = random_text(0, 1, 3000, 1, exact=True)
    document.tree = Tree(3000, [(first, 2999, "N_S") for first in range(2999)])
    assert max(map(len, write_text_tree(document).splitlines())) < 100
    assert write_lisp(document).endswith('(3000 "xx yy zz")' + ")" * 2999 + "\n")
    assert read_gold_tree(write_rs3(document), "a.rs3").tree == document.tree

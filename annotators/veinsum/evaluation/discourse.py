"""Measures discourse trees against gold ones, by the original Parseval on a binary tree's inner nodes."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence, Set
from dataclasses import replace
from pathlib import Path

from veinsum.core.document import Document
from veinsum.core.errors import VeinsumError
from veinsum.core.reading import read_document
from veinsum.core.tree import Tree
from veinsum.core.writing import to_cas
from veinsum.corpora.trees import read_gold_tree
from veinsum.discourse.annotator import Discourse
from veinsum.formats.annotations.gold import Record, gold_document, read_records
from veinsum.formats.files import JSONL_SUFFIXES, find_typesystem, named, read_bytes
from veinsum.pipeline.pipeline import Pipeline

Nodes = Set[tuple[int, int, str]]
"""Inner nodes as offsets and nuclearity, so that trees over different clauses can be compared."""

RECORD_SUFFIXES = (*JSONL_SUFFIXES, ".xz")
TREE_SUFFIXES = (".rs3", ".rs4", ".dis", ".xmi")


def nodes(document: Document) -> Nodes:
    offsets = [document.offsets(clause) for clause in document.clauses]
    inner = document.tree.nodes[len(offsets) :] if document.tree else []
    return {(offsets[node.first][0], offsets[node.last][1], node.nuc) for node in inner}


def gold_nodes(record: Record) -> Nodes:
    return {(begin, end, nuc) for begin, end, nuc in record["tree"]}


def relations(tree: Nodes, units: Iterable[Sequence[int]]) -> dict[tuple[int, int, int], str]:
    """Each node's nuclearity, by its begin, its left child's end and its own end."""
    longest_from, found = {unit[0]: unit[1] for unit in units}, {}
    for begin, end, nuc in sorted(tree):
        found[begin, longest_from[begin], end], longest_from[begin] = nuc, end
    return found


def parseval(pairs: Iterable[tuple[Nodes, Nodes]]) -> dict[str, float]:
    """Micro-averaged F1 in percent, over pairs of a predicted and a gold tree."""
    counts: Counter[str] = Counter()
    for ours, gold in pairs:
        spans = {node[:2] for node in ours} & {node[:2] for node in gold}
        counts.update(nodes=len(ours) + len(gold), span=len(spans), nuclearity=len(ours & gold))
    return {name: 200 * counts[name] / (counts["nodes"] or 1) for name in ("span", "nuclearity")}


def tree_figures(parsed: Sequence[tuple[Document, Record]]) -> dict[str, float]:
    """Parseval for the trees and for right-branching ones, and how safely a sentence can be cut."""
    baselines = ((nodes(_right_branching(document)), gold_nodes(record)) for document, record in parsed)
    return {
        **parseval((nodes(document), gold_nodes(record)) for document, record in parsed),
        **{f"right-branching {name}": figure for name, figure in parseval(baselines).items()},
        **_within_sentences(parsed),
    }


def _right_branching(document: Document) -> Document:
    count = len(document.clauses)
    joins = [(first, count - 1, "N_S") for first in range(count - 1)]
    return replace(document, tree=Tree(count, joins)) if count else document


def _within_sentences(parsed: Sequence[tuple[Document, Record]]) -> dict[str, float]:
    """Of a sentence's relations with the gold arguments: how many have its nuclearity, or the reverse."""
    pairs = []
    for document, record in parsed:
        begins = [document.offsets(sentence)[0] for sentence in document.sentences]
        gold = relations(gold_nodes(record), record["edus"])
        pairs += [
            (nuc, gold[key])
            for key, nuc in relations(nodes(document), map(document.offsets, document.clauses)).items()
            if key in gold and bisect_right(begins, key[0]) == bisect_right(begins, key[2] - 1)
        ]
    right, swapped = sum(a == b for a, b in pairs), sum({a, b} == {"N_S", "S_N"} for a, b in pairs)
    total = len(pairs) or 1
    return {"in-sentence nuclearity": 100 * right / total, "in-sentence swapped": 100 * swapped / total}


def read_corpus(
    paths: Sequence[Path], needs: Sequence[str] = ("tree",), limit: int | None = None
) -> list[Record]:
    """The gold records of files and folders that have one of some fields; at most `limit`, spread out."""
    records = []
    for path in paths:
        known = (*RECORD_SUFFIXES, *TREE_SUFFIXES)
        files = sorted(f for f in path.rglob("*") if f.suffix.lower() in known) if path.is_dir() else [path]
        found = [each for file in files for each in _read(file) if any(map(each.get, needs))]
        if not found:
            raise VeinsumError(
                f"{path}: no text with gold {' or '.join(needs)}; see docs/discourse.md for the formats"
            )
        records += found
    count = min(limit or len(records), len(records))
    return [records[index * len(records) // count] for index in range(count)]


def _read(path: Path) -> list[Record]:
    if path.suffix.lower() in RECORD_SUFFIXES:
        return [_checked({"id": f"{path}: text {n}"} | each) for n, each in enumerate(read_records(path), 1)]
    document = read_gold_tree(read_bytes(path), str(path), find_typesystem(path))
    edus, tree = [document.offsets(clause) for clause in document.clauses], sorted(nodes(document))
    return [{"id": str(path), "lang": document.language, "text": document.text, "edus": edus, "tree": tree}]


def _checked(record: Record) -> Record:
    if record.get("tree"):
        try:
            first, last = ({edu[side]: n for n, edu in enumerate(record["edus"])} for side in (0, 1))
            Tree(len(first), [(first[begin], last[end], nuc) for begin, end, nuc in record["tree"]])
        except (KeyError, TypeError, ValueError, IndexError):
            raise VeinsumError(
                f"{record['id']}: 'tree' is not binary over 'edus'; give each inner node's [begin, end, nuc]"
            ) from None
    return record


class Bench:
    """A pipeline cut at its discourse step, so that one analysis of a text serves any number of parses."""

    def __init__(self, pipeline: Pipeline, language: str | None = None) -> None:
        places = [place for place, step in enumerate(pipeline.steps) if isinstance(step.annotator, Discourse)]
        if not places:
            raise VeinsumError(
                f"the pipeline '{pipeline.name}' has no discourse step; try 'discourse' or 'atlas'"
            )
        self.before, self.step = pipeline.before(places[0]), pipeline.steps[places[0]]
        self.later, self.language = pipeline.steps[places[0] + 1 :], language

    def analyse(self, record: Record, gold_layers: bool = False) -> Document:
        """All that the parser reads: from the raw text, or from the record's words, clauses and chains."""
        with named(str(record["id"])):
            if gold_layers and "words" not in record:
                raise VeinsumError("it has no gold words; use the raw text, or JSON Lines with 'words'")
            source = record["text"]
            if gold_layers:  # a record does not say which paragraphs are headings
                source = to_cas(replace(gold_document(record), paragraphs=[], tree=None))
            return read_document(self.before.process(source, self.language or record.get("lang")))

    def parse(self, document: Document) -> Document:
        parsed = replace(document)
        self.step.annotator.annotate(parsed)
        return parsed

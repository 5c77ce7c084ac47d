"""GUM, and the Potsdam Commentary Corpus."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from recipes.converters.records import annotated_line, listed
from recipes.syntax.harmonising import respaced
from veinsum.formats.annotations.conllu import read_conllu, split_conllu, to_documents
from veinsum.formats.annotations.conllu_rows import read_rows

_HEADING = re.compile(r"(?m)^## ")


def gum_files(split: Path) -> Iterator[Path]:
    """The parses of a split, such as `splits.md/dev`. Reddit's texts are not in the repository."""
    sections = _HEADING.split(split.parent.read_text("utf-8"))
    section = next(each for each in sections if each.split()[0] == split.name)
    names = (name for name in re.findall(r"GUM_\w+", section) if "_reddit_" not in name)
    return (split.parents[1] / "dep" / f"{name}.conllu" for name in names)


def gum(split: Path) -> Iterator[str]:
    """With OntoGUM's chains, which leave out singletons and predicates as we do."""
    for path in gum_files(split):
        text = path.read_text("utf-8")
        (document,) = read_conllu(text)
        (onto,) = read_conllu((path.parents[1] / "coref/ontogum/conllu" / path.name).read_text("utf-8"))
        if len(onto.tokens) != len(document.tokens):
            raise ValueError(f"{path.name}: OntoGUM has other tokens")
        summaries = re.findall(r"(?m)^# meta::summary\d* = \(([^)]*)\) (.*)", text)
        yield annotated_line(
            replace(document, noun_phrases=onto.noun_phrases, chains=onto.chains),
            "en",
            references=[summary for author, summary in summaries if author.startswith("human")],
            model_references=[summary for author, summary in summaries if not author.startswith("human")],
        )


def pcc(path: Path) -> Iterator[str]:
    """DISRPT's file has neither spacing nor paragraphs. The first sentence is the heading."""
    for _, text in split_conllu(path.read_text("utf-8")):
        sentences = read_rows(text)
        for sentence in sentences:
            sentence.rows[:] = respaced(sentence.rows)
        if sentences[1:]:
            sentences[1].add_comment("# newpar")
        ((document, _),) = to_documents(sentences)
        yield annotated_line(document, "de")


def pcc_trees(split: Path) -> Iterator[Path]:
    """The rs3 files of one of DISRPT's splits, such as `rst/pcc-dev`."""
    return (split.with_name(f"{name}.rs3") for name in listed(split.name))

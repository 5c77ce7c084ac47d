"""GUM, the Potsdam Commentary Corpus and ParCorFull."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from lxml import etree

from recipes.converters.records import annotated_line, listed
from recipes.syntax.harmonising import respaced
from veinsum import Pipeline
from veinsum.core.dependencies import span_head
from veinsum.core.document import Chain, NounPhrase
from veinsum.core.writing import to_cas
from veinsum.formats.annotations.conllu import read_conllu, split_conllu, to_documents
from veinsum.formats.annotations.conllu_rows import Row, RowSentence, read_rows

_HEADING = re.compile(r"(?m)^## ")
_CLITIC = re.compile(r"['’](s|d|m|ll|re|ve)|n['’]t")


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


def parcor(words: Path) -> Iterator[str]:
    """One of ParCorFull's texts, such as `DE/Basedata/03_words.xml`. Its tags and heads are our parser's.

    Mentions of events and split antecedents are left out, as no noun phrase covers them.
    """
    language, elements = words.parents[1].name.lower(), _mmax(words)
    place = {word.get("id"): index for index, word in enumerate(elements)}

    def markables(level: str) -> Iterator[tuple[etree._Element, int, int]]:
        for markable in _mmax(words.parents[1] / "Markables" / words.name.replace("words", f"{level}_level")):
            ends = markable.get("span", "").split("..")
            if len(ends) <= 2 and all(end in place for end in ends):
                yield markable, place[ends[0]], place[ends[-1]] + 1

    forms = [word.text or "_" for word in elements]
    rows = [
        Row(form, misc="SpaceAfter=No" if _CLITIC.fullmatch(following) else "")
        for form, following in pairwise([*forms, ""])
    ]
    starts = sorted({0, *(start for _, start, _ in markables("sentence"))})
    sentences = [RowSentence(respaced(rows[start:stop])) for start, stop in pairwise([*starts, len(rows)])]
    sentences[1].add_comment("# newpar")  # after the headline
    ((document, _),) = to_documents(sentences)
    document = Pipeline.load("preprocess").document(to_cas(document), language)
    chains = defaultdict(list)
    document.noun_phrases = []
    for markable, start, stop in markables("coref"):
        if markable.get("mention") in ("np", "pronoun") and markable.get("coref_class", "empty") != "empty":
            chains[markable.get("coref_class")].append(len(document.noun_phrases))
            document.noun_phrases.append(NounPhrase(start, stop, span_head(document.tokens, start, stop)))
    document.chains = [Chain(mentions) for mentions in chains.values()]
    yield annotated_line(document, language)


def _mmax(path: Path) -> list[etree._Element]:
    """A few of the files are not well-formed."""
    return list(etree.parse(path, etree.XMLParser(recover=True)).getroot().iterchildren("{*}*"))

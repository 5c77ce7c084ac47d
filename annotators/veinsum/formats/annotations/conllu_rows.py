"""CoNLL-U as rows and comments, for those who need a treebank's own words and MISC marks."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from veinsum.core.errors import VeinsumError

APOSTROPHES = re.compile("['’]")


@dataclass(slots=True)
class Row:
    """One word. An unspecified column is empty; `head` is 1-based, 0 at the root, None if not given."""

    form: str
    lemma: str = ""
    pos: str = ""
    xpos: str = ""
    morph: str = ""
    head: int | None = None
    relation: str = ""
    misc: str = ""

    def mark(self, key: str) -> str | None:
        """The value of `key=` in the MISC column."""
        for item in self.misc.split("|"):
            if item.startswith(key + "="):
                return item[len(key) + 1 :]
        return None

    @property
    def space_after(self) -> bool:
        return "SpaceAfter=No" not in self.misc


@dataclass(slots=True)
class RowSentence:
    """`fused` maps the index of a multiword token's first word to its end index and its own row."""

    rows: list[Row] = field(default_factory=list)
    comments: dict[str, str] = field(default_factory=dict)
    fused: dict[int, tuple[int, Row]] = field(default_factory=dict)

    def starts(self, unit: str) -> bool:
        """Whether a `newdoc` or `newpar` comment stands before this sentence."""
        return any(key in self.comments for key in (unit, f"{unit} id", f"{unit}_id"))


def read_rows(text: str) -> list[RowSentence]:
    """Every sentence of a CoNLL-U text. Empty nodes are skipped."""
    sentences, sentence = [], RowSentence()
    for number, line in enumerate([*re.split(r"\r\n?|\n", text.removeprefix("\ufeff")), ""], 1):
        if line.startswith("#"):
            key, _, value = line[1:].partition("=")
            sentence.comments[key.strip()] = value.strip()
        elif line.strip():
            try:
                _add_line(sentence, line)
            except ValueError as error:
                raise VeinsumError(
                    f"line {number} is not CoNLL-U: give ten tab-separated columns, with words "
                    "numbered from 1 and a blank line after each sentence"
                ) from error
        elif sentence.rows:
            if fault := _fault(sentence):
                raise VeinsumError(f"the sentence before line {number} has {fault}; correct it")
            sentences.append(sentence)
            sentence = RowSentence()
    return sentences


def _add_line(sentence: RowSentence, line: str) -> None:
    index, form, *rest = line.strip().split("\t")
    lemma, pos, xpos, morph, head, relation, _, misc = ("" if c == "_" else c for c in rest)
    if "." in index:
        return
    first, _, last = index.partition("-")
    if int(first) != len(sentence.rows) + 1 or int(last or first) < int(first) or not form.strip():
        raise ValueError(line)
    row = Row(form, lemma, pos, xpos, morph, int(head) if head else None, relation, misc)
    if last:
        sentence.fused[len(sentence.rows)] = int(last), row
    else:
        sentence.rows.append(row)


def _fault(sentence: RowSentence) -> str:
    heads = [0, *(row.head or 0 for row in sentence.rows)]
    if not all(0 <= end < len(heads) for end in [*heads, *(end for end, _ in sentence.fused.values())]):
        return "a HEAD or a range beyond its words"
    for _ in range(len(heads).bit_length()):
        heads = [heads[head] for head in heads]
    return "a cycle in its HEAD column" if any(heads) else ""


def write_rows(comments: Iterable[str], rows: Iterable[Row]) -> str:
    """One sentence in CoNLL-U, with its closing blank line."""
    lines = [f"# {comment}" for comment in comments]
    for number, row in enumerate(rows, 1):
        head = "" if row.head is None else str(row.head)
        cells = row.form, row.lemma, row.pos, row.xpos, row.morph, head, row.relation, "", row.misc
        lines.append("\t".join([str(number), *(" ".join(cell.split()) or "_" for cell in cells)]))
    return "\n".join(lines) + "\n\n"


def has_contractions(sentences: Iterable[RowSentence]) -> bool:
    """Whether the multiword tokens are mainly contractions (`don't`) and not fusions (`im`)."""
    forms = [row.form for sentence in sentences for _, row in sentence.fused.values()]
    return 3 * sum(bool(APOSTROPHES.search(form)) for form in forms) > len(forms)


def token_rows(sentence: RowSentence, split_contractions: bool) -> list[Row]:
    """The sentence with one row a token.

    A fused token has the tags of its first word that attaches outside it, the features that only
    its other words have (the person of `zrobiłem`), and the MISC marks of them all. With
    `split_contractions`, words that spell their token stay tokens of their own.
    """
    if not sentence.fused:
        return sentence.rows
    tokens: list[Row] = []
    token_of = [0]
    while (start := len(token_of) - 1) < len(sentence.rows):
        end, whole = sentence.fused.get(start, (start + 1, None))
        words = sentence.rows[start:end]
        if whole is None:
            tokens.append(words[0])
            token_of.append(len(tokens))
        elif split_contractions and "".join(word.form for word in words) == whole.form:
            for word in words:
                joined = word is not words[-1] or not whole.space_after
                tokens.append(replace(word, misc=_marks(word.misc, "SpaceAfter=No" * joined)))
                token_of.append(len(tokens))
        else:
            main = next((w for w in words if not start < (w.head or 0) <= end), words[0])
            features = {
                feature.partition("=")[0]: feature
                for word in (*words, main)
                for feature in word.morph.split("|")
            }
            morph = _marks(*sorted(features.values(), key=str.lower))
            misc = _marks(*(word.misc.replace("SpaceAfter=No", "") for word in words), whole.misc)
            tokens.append(replace(main, form=whole.form, morph=morph, misc=misc))
            token_of += [len(tokens)] * len(words)
    return [row if row.head is None else replace(row, head=token_of[row.head]) for row in tokens]


def _marks(*parts: str) -> str:
    return "|".join(mark for part in parts for mark in part.split("|") if mark)


def name_spans(tags: Iterable[str]) -> list[tuple[int, int, str]]:
    """(start, stop, category) of each name in a sentence's BIO tags."""
    spans: list[tuple[int, int, str]] = []
    for index, tag in enumerate(tags):
        place, _, category = tag.partition("-")
        if place == "I" and spans and spans[-1][1:] == (index, category):
            spans[-1] = spans[-1][0], index + 1, category
        elif category:
            spans.append((index, index + 1, category))
    return spans

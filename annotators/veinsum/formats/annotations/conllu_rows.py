"""CoNLL-U as rows and comments, for those who need a treebank's own words and MISC marks."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from veinsum.core.errors import VeinsumError

APOSTROPHES = re.compile("['’]")

_BREAKS = re.compile(r"\s*[\t\n\r]\s*")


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
    deps: str = ""

    def mark(self, key: str) -> str | None:
        """The value of `key=` in the MISC column."""
        for item in self.misc.split("|"):
            if item.startswith(key + "="):
                return item[len(key) + 1 :]
        return None

    def add_mark(self, key: str, value: str) -> None:
        """UD sorts the marks by key. Those that are there keep their order."""
        marks = self.misc.split("|")
        place = next((n for n, mark in enumerate(marks) if mark.lower() > key.lower()), len(marks))
        self.misc = _marks(*marks[:place], f"{key}={value}", *marks[place:])

    def remove_marks(self, *keys: str) -> None:
        self.misc = _without(self.misc, *keys)

    @property
    def space_after(self) -> bool:
        return self.mark("SpaceAfter") != "No"


@dataclass(slots=True)
class RowSentence:
    rows: list[Row] = field(default_factory=list)
    comments: dict[str, str] = field(default_factory=dict)
    fused: dict[int, tuple[int, Row]] = field(default_factory=dict)
    """By the index of a multiword token's first word: its end index and its own row."""
    empty: dict[int, list[Row]] = field(default_factory=dict)
    """The empty nodes, by the number of words before them."""
    comment_lines: list[str] = field(default_factory=list)
    """The comments as they were written, since a key may be repeated."""

    def add_comment(self, line: str) -> None:
        key, _, value = line[1:].partition("=")
        self.comments[key.strip()] = value.strip()
        self.comment_lines.append(line.rstrip())

    def remove_comment(self, key: str) -> None:
        self.comments.pop(key, None)
        self.comment_lines = [c for c in self.comment_lines if c[1:].partition("=")[0].strip() != key]

    def nodes(self) -> Iterator[tuple[int, bool, Row]]:
        """Words and empty nodes in their order: how many words stand before each, and whether it is empty."""
        for before in range(len(self.rows) + 1):
            yield from ((before, True, row) for row in self.empty.get(before, ()))
            yield from ((before, False, row) for row in self.rows[before : before + 1])

    def starts(self, unit: str) -> bool:
        """Whether a `newdoc` or `newpar` comment stands before this sentence."""
        return any(key in self.comments for key in (unit, f"{unit} id", f"{unit}_id"))


def read_rows(text: str) -> list[RowSentence]:
    """Every sentence of a CoNLL-U text."""
    sentences, sentence = [], RowSentence()
    for number, line in enumerate([*re.split(r"\r\n?|\n", text.removeprefix("\ufeff")), ""], 1):
        if line.startswith("#"):
            sentence.add_comment(line)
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
    lemma, pos, xpos, morph, head, relation, deps, misc = ("" if c == "_" else c for c in rest)
    row = Row(form, lemma, pos, xpos, morph, int(head) if head else None, relation, misc, deps)
    if "." in index:
        sentence.empty.setdefault(len(sentence.rows), []).append(row)
        return
    first, _, last = index.partition("-")
    if int(first) != len(sentence.rows) + 1 or int(last or first) < int(first) or not form.strip():
        raise ValueError(line)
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
    return write_sentence(RowSentence(list(rows), comment_lines=[f"# {comment}" for comment in comments]))


def write_sentence(sentence: RowSentence) -> str:
    lines = list(sentence.comment_lines)
    for before in range(len(sentence.rows) + 1):
        lines += [_line(f"{before}.{n}", row) for n, row in enumerate(sentence.empty.get(before, ()), 1)]
        if before in sentence.fused:
            end, whole = sentence.fused[before]
            lines.append(_line(f"{before + 1}-{end}", whole))
        lines += [_line(str(before + 1), row) for row in sentence.rows[before : before + 1]]
    return "\n".join(lines) + "\n\n"


def _line(index: str, row: Row) -> str:
    head = "" if row.head is None else str(row.head)
    cells = row.form, row.lemma, row.pos, row.xpos, row.morph, head, row.relation, row.deps, row.misc
    return "\t".join([index, *(_BREAKS.sub(" ", cell) or "_" for cell in cells)])


def has_contractions(sentences: Iterable[RowSentence]) -> bool:
    """Whether the multiword tokens are mainly contractions (`don't`) and not fusions (`im`)."""
    forms = [row.form for sentence in sentences for _, row in sentence.fused.values()]
    return 3 * sum(bool(APOSTROPHES.search(form)) for form in forms) > len(forms)


def token_words(sentence: RowSentence, split_contractions: bool) -> list[range]:
    """The indices of each token's words.

    With `split_contractions`, words that spell their multiword token stay tokens of their own.
    """
    tokens, start = [], 0
    while start < len(sentence.rows):
        end, whole = sentence.fused.get(start, (start + 1, sentence.rows[start]))
        if split_contractions and "".join(word.form for word in sentence.rows[start:end]) == whole.form:
            tokens += [range(index, index + 1) for index in range(start, end)]
        else:
            tokens.append(range(start, end))
        start = end
    return tokens


def main_word(sentence: RowSentence, words: range) -> int:
    """The first word of a fused token that attaches outside it."""
    return next((n for n in words if (sentence.rows[n].head or 0) - 1 not in words), words.start)


def token_rows(sentence: RowSentence, split_contractions: bool) -> list[Row]:
    """The sentence with one row a token.

    A fused token has the tags of its main word, the features that only its other words have
    (the person of `zrobiłem`), and the MISC marks of them all.
    """
    if not sentence.fused:
        return sentence.rows
    rows = list(sentence.rows)
    for start, (end, whole) in sentence.fused.items():
        for index in range(start, end):
            joined = index < end - 1 or not whole.space_after
            own = _marks(rows[index].misc, whole.misc if index == start else "")
            misc = _marks(_without(own, "SpaceAfter"), "SpaceAfter=No" if joined else "")
            rows[index] = replace(rows[index], misc=misc)
    tokens, token_of = [], [0]
    for words in token_words(sentence, split_contractions):
        token = rows[main_word(sentence, words)]
        if len(words) > 1:
            *first, last = parts = rows[words.start : words.stop]
            features = {f.partition("=")[0]: f for word in (*parts, token) for f in word.morph.split("|")}
            token = replace(
                token,
                form=sentence.fused[words.start][1].form,
                morph=_marks(*sorted(features.values(), key=str.lower)),
                misc=_marks(*(_without(word.misc, "SpaceAfter") for word in first), last.misc),
            )
        tokens.append(token)
        token_of += [len(tokens)] * len(words)
    return [row if row.head is None else replace(row, head=token_of[row.head]) for row in tokens]


def _marks(*parts: str) -> str:
    return "|".join(mark for part in parts for mark in part.split("|") if mark)


def _without(misc: str, *keys: str) -> str:
    return _marks(*(mark for mark in misc.split("|") if mark.partition("=")[0] not in keys))


@dataclass(slots=True)
class AlignedSentence:
    """A sentence's rows beside the tokens that they give in a Document."""

    rows: RowSentence
    start: int
    """The index of its first token."""
    words: list[range]
    """For each of its tokens, the indices of its words."""

    def word_rows(self, token: int) -> list[Row]:
        words = self.words[token - self.start]
        return self.rows.rows[words.start : words.stop]

    def token_of_words(self) -> list[int]:
        return [token for token, words in enumerate(self.words, self.start) for _ in words]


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

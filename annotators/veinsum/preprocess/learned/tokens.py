"""Tokens. Text is cut into atoms (words, numbers, single marks), and a classifier joins them again.

So the treebank decides whether `e-mail`, `s-a`, `3.` and `Dr.` are one token or several.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from unicodedata import category

import regex

from veinsum.core.document import Token
from veinsum.core.spelling import INVISIBLE, clean_word
from veinsum.models.classifier import Classifier
from veinsum.preprocess.abbreviations import Abbreviations
from veinsum.preprocess.learned.words import plain, shape

LONGEST_CHUNK = 2000
CHUNK = regex.compile(rf"[^\s\p{{Cc}}{INVISIBLE}][^\s\p{{Cc}}]{{0,{LONGEST_CHUNK}}}")
ADDRESS = r"""
    (?:(?:https?|ftp)://|www\.)(?:[^()<>"“”„«»]|\([^()]*\))*(?:[\w/=\#]|\([^()]*\))
  | [A-Za-z0-9][\w.+-]{0,63}@[\w-]+(?:\.[\w-]+)+
"""
EMOJI = r"(?=[\p{Extended_Pictographic}\p{Regional_Indicator}]|.\ufe0f)\X"
QUOTE = "[\"“”„«»]|``|''"
ATOM = regex.compile(
    rf"""(?: (?P<whole>{ADDRESS}|{EMOJI}|{QUOTE}) | (?:\p{{Lu}}\.){{2,}}(?!\p{{Ll}})
    | \p{{L}}[\p{{L}}\p{{M}}{INVISIBLE}]* | \d+ | \.{{2,}} | \X )
    [{INVISIBLE}]*""",
    regex.VERBOSE,
)
MOST_REMEMBERED = 50_000


@dataclass(frozen=True, slots=True)
class Atom:
    begin: int
    end: int
    form: str
    is_whole: bool
    """An address, an emoji or a quotation mark, which is a token whatever stands beside it."""


def atoms_of(chunk: str) -> list[Atom]:
    return [
        Atom(
            found.start(),
            found.end(),
            plain(clean_word(found[0])),
            bool(found["whole"]),
        )
        for found in ATOM.finditer(chunk)
    ]


def join_features(atoms: list[Atom], following: str, abbreviations: Abbreviations) -> list[list[str]]:
    """The features of each gap between a chunk's atoms. `following` says how the next chunk begins."""
    forms = ["", "", "", *(atom.form for atom in atoms), "", "", ""]
    words = ["0" * min(len(form), 5) if form.isdigit() else form.lower()[:20] for form in forms]
    shapes = [shape(form) for form in forms]
    features = []
    for gap in range(4, len(forms) - 3):
        far_left, left, right, far_right = words[gap - 2 : gap + 2]
        before, after = " ".join(shapes[gap - 2 : gap]), " ".join(shapes[gap : gap + 2])
        names = [
            f"l {left}",
            f"r {right}",
            f"lr {left} {right}",
            f"llr {far_left} {left} {right}",
            f"lrr {left} {right} {far_right}",
            f"ll {far_left} {left}",
            f"rr {right} {far_right}",
            f"s {shapes[gap - 1]}|{shapes[gap]}",
            f"u {category(left[:1] or ' ')} {category(right[:1] or ' ')}",
            f"sl {before}|{shapes[gap]}",
            f"sr {shapes[gap - 1]}|{after}",
            f"slr {before}|{after}",
            f"sll {shapes[gap - 3]} {before}|{shapes[gap]}",
            f"srr {shapes[gap - 1]}|{after} {shapes[gap + 2]}",
            f"size {min(len(far_left), 4)} {min(len(left), 4)} {shapes[gap - 1][:1]} {shapes[gap][:1]}",
        ]
        if "." in (left, right):
            place = gap if right == "." else gap - 1
            kind = abbreviations.kind(forms[place - 1]) or abbreviations.kind(_dotted(forms, place))
            context = f"{right == '.'} {'' if forms[place + 1] else following}"
            names += (
                f"a {bool(kind)} {right == '.'}",
                f"a {kind} {context}",
                f"n {shapes[place - 1]} {context}",
            )
            if forms[place - 1].isdigit():
                names.append(f"d {words[place - 1]} {context}")
        features.append(names)
    return features


def _dotted(forms: list[str], place: int) -> str:
    """The letters and full stops around the one at `place`, as in `e.g`."""
    start, stop = place, place + 1
    while start > place - 6 and (forms[start - 1].isalpha() or forms[start - 1] == "."):
        start -= 1
    while stop < place + 6 and (forms[stop].isalpha() or forms[stop] == "."):
        stop += 1
    return "".join(forms[start:stop]).removesuffix(".")


def opening(chunk: str) -> str:
    """How a chunk begins, as far as that bears on a full stop before it."""
    first = chunk[:1]
    return (
        "X" if first.isupper() else "x" if first.isalpha() else "0" if first.isdigit() else "-" * len(first)
    )


class Tokenizer:
    def __init__(self, joins: Classifier, cuts: dict[str, list[int]], abbreviations: Abbreviations) -> None:
        """`cuts` has the offsets at which some words are divided between letters: `do|n't`."""
        self.joins, self.cuts, self.abbreviations = joins, cuts, abbreviations
        self.known: dict[tuple[str, str], list[tuple[int, int, str]]] = {}

    def tokenize(self, text: str, stretches: Iterable[tuple[int, int]]) -> list[list[Token]]:
        """The tokens of each stretch of the text."""
        known = self.known = self.known if len(self.known) < MOST_REMEMBERED else {}
        chunks = [list(chunks_of(text, begin, end)) for begin, end in stretches]
        known |= self._divide(
            list(dict.fromkeys(key for found in chunks for _, key in found if key not in known))
        )
        return [
            [Token(at + begin, at + end, form) for at, key in found for begin, end, form in known[key]]
            for found in chunks
        ]

    def _divide(self, keys: list[tuple[str, str]]) -> dict[tuple[str, str], list[tuple[int, int, str]]]:
        divided = {key: atoms_of(key[0]) for key in keys if not key[0].isalpha()}
        features = [
            row for key, atoms in divided.items() for row in join_features(atoms, key[1], self.abbreviations)
        ]
        joined = iter((self.joins.scores(features)[:, 0] > 0).tolist() if features else ())
        tokens = {}
        for key in keys:
            chunk, atoms = key[0], divided.get(key)
            spans = [[atoms[0].begin, atoms[0].end] if atoms else [0, len(chunk)]]
            for left, right in pairwise(atoms or ()):
                if next(joined) and not (left.is_whole or right.is_whole):
                    spans[-1][1] = right.end
                else:
                    spans.append([right.begin, right.end])
            tokens[key] = [token for begin, end in spans for token in self._cut(chunk, begin, end)]
        return tokens

    def _cut(self, chunk: str, begin: int, end: int) -> list[tuple[int, int, str]]:
        form = clean_word(chunk[begin:end])
        cuts = self.cuts.get(plain(form).lower())
        if not cuts:
            return [(begin, end, form)]
        letters = [i for i in range(begin, end) if regex.match(rf"[^\p{{M}}{INVISIBLE}]", chunk[i])]
        edges = [begin, *(letters[cut] for cut in cuts if cut < len(letters)), end]
        return [(b, e, clean_word(chunk[b:e])) for b, e in pairwise(edges)]


def chunks_of(text: str, begin: int, end: int) -> Iterator[tuple[int, tuple[str, str]]]:
    """Each run of text between spaces, with its offset and, after a full stop, what follows it."""
    found = list(CHUNK.finditer(text, begin, end))
    chunks = [match[0] for match in found]
    for match, chunk, following in zip(found, chunks, [*chunks[1:], ""], strict=False):
        yield match.start(), (chunk, opening(following) if "." in chunk else "")

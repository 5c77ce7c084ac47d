"""The gaps at which a sentence might end, and their features."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import regex

from veinsum.core.document import Token
from veinsum.preprocess.abbreviations import Abbreviations
from veinsum.preprocess.learned.words import plain, shape

CLOSING = regex.compile(r"[.!?…;:)\]\p{STerm}\p{Extended_Pictographic}]$|^[\"'*=_—-]+$")
TRAILING = regex.compile(r"[.,;:!?)\]\p{STerm}]")
TERMINAL = regex.compile(r"[…\p{STerm}]")
FOOTNOTE = regex.compile(r"\[\d+\]")


@dataclass(frozen=True, slots=True)
class Ending:
    """How a sentence might end: a word, its mark, and any closing quotes or brackets."""

    place: int
    """The token that is the mark, or ends in it."""
    word: str
    """What stands before the mark, if that is a full stop."""
    abbreviation: str
    closers: str


class Gap(NamedTuple):
    following: int
    """The token that would begin the next sentence."""
    ending: Ending
    features: list[str]


def open_gaps(tokens: list[Token], abbreviations: Abbreviations, question_mark: str) -> Iterator[Gap]:
    forms = [plain(token.form) for token in tokens]
    previous = 0
    for index, form in enumerate(forms[:-1], 1):
        if form.isalpha() or not CLOSING.search(form) or TRAILING.match(forms[index]):
            continue
        is_spaced = tokens[index].begin > tokens[index - 1].end
        if not (is_spaced or _is_glued_start(forms, index)) or _is_footnote(forms, index):
            continue
        ending = _ending(tokens, forms, index, abbreviations)
        if not _goes_on(forms, index, ending):
            last = forms[ending.place]
            mark = "?" if last == question_mark else last[-1]
            yield Gap(index, ending, _features(forms, index, ending, mark, is_spaced, index - previous))
            previous = previous if ending.abbreviation or last[:1].isalnum() else index


def _ending(tokens: list[Token], forms: list[str], index: int, abbreviations: Abbreviations) -> Ending:
    stop = index
    while stop > max(index - 30, 3) and _is_footnote(forms, stop - 3):
        stop -= 3
    place = stop - 1
    while place > max(stop - 4, 0) and forms[place] in ('"', "'", ")", "]"):
        place -= 1
    word = _word_before_stop(tokens, place)
    abbreviation = _abbreviation(tokens, place, word, abbreviations) if word else ""
    return Ending(place, word, abbreviation, "".join(forms[place + 1 : stop]))


def _goes_on(forms: list[str], index: int, ending: Ending) -> bool:
    """After `Dr.`, always. In lower case, also after another abbreviation, a quotation or a dash."""
    if ending.abbreviation == "inner" and ending.place == index - 1:
        return True
    has_dash = forms[index] in ("-", "--", "—")
    is_lower = "".join(forms[index + has_dash : index + has_dash + 1]).islower()
    return is_lower and bool(ending.abbreviation or "." in ending.word or ending.closers or has_dash)


def _is_footnote(forms: list[str], index: int) -> bool:
    return forms[index] == "[" and bool(FOOTNOTE.match("".join(forms[index : index + 3])))


def _is_glued_start(forms: list[str], index: int) -> bool:
    """`left.Nobody`: a space was forgotten."""
    is_word = forms[index].istitle() and "".join(forms[index : index + 2])[1:2] != "."
    return index > 1 and forms[index - 1] in ".!?" and is_word and len(forms[index - 2]) > 1


def _word_before_stop(tokens: list[Token], index: int) -> str:
    """What stands before the full stop that ends a token, whether or not they are one token."""
    if tokens[index].form != ".":
        return tokens[index].form[:-1] if tokens[index].form.endswith(".") else ""
    start = index
    while start > max(index - 7, 0) and tokens[start - 1].end == tokens[start].begin:
        if not tokens[start - 1].form.replace(".", "a").isalnum():
            break
        start -= 1
    return "".join(token.form for token in tokens[start:index])


def _abbreviation(tokens: list[Token], index: int, word: str, abbreviations: Abbreviations) -> str:
    """The word's kind, also as one half of an abbreviation with a space in it, such as `z. B.`."""
    if len(word) < 5:
        following = "".join(token.form for token in tokens[index + 1 : index + 3]).partition(".")
        if following[1] and abbreviations.kind(f"{word}.{following[0]}"):
            return "inner"
        earlier = index - 1 - (tokens[index].form == ".")
        if earlier >= 0 and (kind := abbreviations.kind(f"{_word_before_stop(tokens, earlier)}.{word}")):
            return kind
    return abbreviations.kind(word) or abbreviations.kind(word.rpartition(".")[2])


def _features(
    forms: list[str], index: int, ending: Ending, mark: str, is_spaced: bool, distance: int
) -> list[str]:
    """With `weak` for a mark that seldom ends a sentence, and `plain` for a gap that surely does."""
    last, kind, closers = ending.place, ending.abbreviation, ending.closers
    word = ending.word or (forms[last - 1] if last else "")
    following, further = [*forms[index : index + 2], ""][:2]
    case = shape(following)[:2] if following.isalnum() else f"{following[:3]} {shape(further)[:1]}"
    size = f"{shape(word)[:3]} {min(len(word), 5)}"
    marks = f"{mark}{closers} {kind}"
    features = [
        f"m {marks}",
        f"mc {marks} {case}",
        f"c {case}",
        f"k {kind} {case}",
        f"t {forms[last] if not forms[last][0].isalnum() else 'joined'} {case[:1]}",
        f"w {mark} {word.lower()}",
        f"wc {mark} {word.lower()} {case[:1]}",
        f"f {following}",
        f"fs {size} {following}",
        f"ff {following} {further.lower()}",
        f"s {mark} {size}",
        f"sc {mark} {size} {case}",
        f"p {size} {forms[max(last - 1 - (forms[last] == '.'), 0)].lower()}",
        f"d {mark} {min(distance, 6)} {word.isdigit()}",
        f"g {is_spaced} {mark}",
    ]
    if not TERMINAL.match(mark):
        return [*features, "weak"]
    is_plain = mark == "." == forms[last] and not kind and not closers and word.isalpha() and len(word) > 3
    return [*features, "plain"] if is_plain and following.istitle() else features

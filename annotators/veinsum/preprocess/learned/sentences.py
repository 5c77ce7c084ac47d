"""Sentence ends. A classifier judges each gap after a closing mark.

Treebanks show it few abbreviations, so a full stop that may belong to one is judged again: by the word after
it, and by whether the parser finds a whole clause on either side.
"""

from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise
from unicodedata import normalize

import regex

from veinsum.core.document import Token
from veinsum.core.resources import LanguageFacts, languages
from veinsum.models.classifier import Classifier
from veinsum.preprocess.abbreviations import Abbreviations
from veinsum.preprocess.learned.gaps import Gap, open_gaps
from veinsum.preprocess.learned.tagger_parser import LONGEST_SENTENCE, TaggerParser
from veinsum.preprocess.learned.words import plain

DOUBT = 2.0
"""The log-odds needed to end a sentence at a colon, dash or bracket: half a sentence reads badly."""
LONGEST_BRACKET = 150
CONTEXT = 60
"""The most tokens that are parsed on either side of a doubtful full stop."""
CUT_WORD = regex.compile(r"[\p{L}\p{M}]{0,11}[^\P{L}aeiouyаеиоуъюяαεηιουω]\p{M}*", regex.IGNORECASE)
"""What may be an abbreviation, in decomposed letters: a short word that is cut after a consonant."""
OPENERS = ("ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "PART", "PRON", "SCONJ", "VERB")
"""The word classes that have a capital only at the start of a sentence."""
ITEM = regex.compile(r"\w{1,3}\)|\d{1,2}\.\p{Lu}")
ITEM_LETTER = regex.compile(r"\p{Ll}|[ivx]{2,4}")
LABEL = regex.compile(r"\d{1,3}[a-z]?|[IVX]+|\p{L}")
YEAR = regex.compile(r"(1[2-9]|20)\d\d")
NUMBER = regex.compile(r"\d[\d.,]*[a-z]?|[IVX]+")


class EndVerdict(Enum):
    END = auto()
    NO_END = auto()
    END_UNLESS_FRONTED = auto()
    """After a quantity, unless its phrase only leads into the clause that follows."""
    END_BETWEEN_CLAUSES = auto()
    END_AFTER_PREPOSITION = auto()
    """Also only between clauses: `in the U.S. Sales fell`, but not `said U.S. Steel fell`."""


def question_mark(language: str) -> str:
    return languages().get(language, LanguageFacts).question_mark


@dataclass(frozen=True)
class SentenceSplitter:
    ends: Classifier
    abbreviations: Abbreviations
    question_mark: str
    stop_words: frozenset[str]
    parser: TaggerParser

    def split(self, paragraphs: list[list[Token]]) -> list[list[int]]:
        """For each paragraph, the indices of the tokens that begin a sentence."""
        gaps = [list(open_gaps(tokens, self.abbreviations, self.question_mark)) for tokens in paragraphs]
        features = [gap.features for each in gaps for gap in each]
        scores = iter(self.ends.scores(features)[:, 0].tolist() if features else ())
        whole_words = self.stop_words.union(
            word.form.lower()
            for tokens in paragraphs
            for word, after in pairwise(tokens)
            if after.form != "."
        )
        starts = []
        for tokens, found in zip(paragraphs, gaps, strict=True):
            forms = [token.form for token in tokens]
            verdicts = {gap.following: self._judge(forms, gap, next(scores), whole_words) for gap in found}
            for index in _bracketed(forms, verdicts):
                verdicts[index] = EndVerdict.NO_END
            starts.append(self._starts(forms, verdicts) if tokens else [])
        return starts

    def _judge(self, forms: list[str], gap: Gap, score: float, whole_words: frozenset[str]) -> EndVerdict:
        is_likely = score > (DOUBT if "weak" in gap.features else 0) or "plain" in gap.features
        learned = EndVerdict.END if is_likely else EndVerdict.NO_END
        checked = EndVerdict.END_BETWEEN_CLAUSES if is_likely else EndVerdict.NO_END
        word, following, place = gap.ending.word, forms[gap.following], gap.ending.place
        if not word[-1:].isalnum() or gap.ending.closers or plain(following) in ("-", "—"):
            return learned
        before = forms[max(place - 7, 0) : place - (forms[place] == ".")] or [""]
        if ITEM_LETTER.fullmatch(word) and before[-1] in ("", ":", ";"):
            return EndVerdict.NO_END
        if self._opens_sentence(forms, gap.following):
            return EndVerdict.END
        item = ITEM.match("".join(forms[gap.following : gap.following + 3]))
        is_item = item is not None and (")" in item[0] or word.islower())
        is_lower = following.islower() and "/" not in following and not is_item and not forms[0].islower()
        is_number = following[0] in "0123456789§№" and not is_item

        if NUMBER.fullmatch(word) and not gap.ending.abbreviation:
            is_rank = before[-1].istitle() and before[-1].lower() not in self.stop_words  # `Platz 4.`
            if is_rank and following.istitle() and not is_likely:
                return EndVerdict.END_BETWEEN_CLAUSES
            return checked if is_lower and len(word) < 3 else learned
        if gap.ending.abbreviation or len(word) == 1 or "." in word:
            is_dotted = "." in word or (len(before[-1]) == 2 and before[-1][1] == ".")
            title = "".join(before[-2:] if before[-1] == "." else before[-1:])
            is_initial = len(word) == 1 and word.isupper() and following.istitle() and title.endswith(".")
            if is_initial and self.abbreviations.kind(title[:-1]) == "inner":
                return EndVerdict.NO_END
            if (
                following[0].isupper()
                and (word.islower() or is_dotted)
                and (number := self._measured(before))
            ):
                is_sure = is_likely and not YEAR.fullmatch(number)
                return EndVerdict.END_UNLESS_FRONTED if is_sure else EndVerdict.END_BETWEEN_CLAUSES
            if word.islower() and before[-1] in (",", ")") and following[0].isupper():  # `, etc.`
                return learned
            if following.istitle() and is_dotted and gap.ending.abbreviation and not is_likely:
                return EndVerdict.END_AFTER_PREPOSITION
            return EndVerdict.NO_END if is_lower else checked

        is_known = self.parser.embedder.knows(word)
        if word.lower() in whole_words or not CUT_WORD.fullmatch(normalize("NFD", word)):
            return learned
        if is_known and len(word) > 4:
            return learned
        if not is_known and (is_lower or (is_number and word.islower() and len(word) <= 6)):
            return EndVerdict.NO_END
        # A title may have several cut words in a row: `Civ. Prac. & Rem. Code`.
        earlier = regex.findall(r"(\w+)\.", " ".join(before[-3:]).replace(" .", "."))
        if word.istitle() and following.istitle() and any(map(self.abbreviations.kind, earlier)):
            return checked
        later = regex.match(r"(\w\w+)\.", "".join(forms[gap.following : gap.following + 2]))
        if word.istitle() and not is_known and later and not self.abbreviations.kind(later[1]):
            return checked
        is_title = before[-1].islower() and word.istitle() and len(word) <= 5 and following.istitle()
        return checked if is_lower or is_number or (is_title and not is_known) else learned

    def _opens_sentence(self, forms: list[str], index: int) -> bool:
        """A function word has a capital only at the start of a sentence, unless it is an initial."""
        word = forms[index]
        is_initial = len(word) == 1 and not "".join(forms[index + 1 : index + 2]).islower()
        is_cut = forms[index + 1 : index + 2] == ["."]
        return word.istitle() and plain(word).lower() in self.stop_words and not (is_initial or is_cut)

    def _measured(self, forms: list[str]) -> str:
        """The number before an abbreviation, which then is its unit: `3 mln. zł.`."""
        stems = (form.removesuffix(".") for form in forms)
        words = [stem for stem in stems if stem.isdigit() or (stem[1:] and not self.abbreviations.kind(stem))]
        return words[-1] if words and NUMBER.fullmatch(words[-1]) else ""

    def _starts(self, forms: list[str], verdicts: dict[int, EndVerdict]) -> list[int]:
        sure = iter([*(index for index in verdicts if verdicts[index] is EndVerdict.END), len(forms)])
        starts, stop = [0], 0
        for index, verdict in verdicts.items():
            stop = stop if stop > index else next(end for end in sure if end > index)
            if verdict is EndVerdict.NO_END or self._is_label(forms[starts[-1] : min(index, starts[-1] + 9)]):
                continue
            left, right = (
                forms[max(starts[-1], index - CONTEXT) : index],
                forms[index : min(stop, index + CONTEXT)],
            )
            if verdict is EndVerdict.END or self._are_sentences(left, right, verdict):
                starts.append(index)
        return starts

    def _is_label(self, forms: list[str]) -> bool:
        """`2.` or `Art. 5.` belongs to the sentence that it numbers."""
        words = regex.findall(r"\d+|\p{L}+", " ".join(forms))
        named = words[bool(words and self.abbreviations.kind(words[0])) and len(words) > 1 :]
        return forms[-1].endswith(".") and 0 < len(named) < 4 and all(map(LABEL.fullmatch, named))

    def _are_sentences(self, left: list[str], right: list[str], verdict: EndVerdict) -> bool:
        """Whether the right side opens as only a sentence does, or each has a verb that is no infinitive."""
        analysis = self.parser.analyse([*left, *right], [len(left), len(right)])
        if right[0].istitle() and "." not in right[:2] and analysis.tags[len(left)][0] in OPENERS:
            return True
        classes = [pos for pos, _ in analysis.tags]
        if verdict is EndVerdict.END_UNLESS_FRONTED and not {"ADP", "SCONJ"} & set(classes[:2]):
            return True
        is_name = classes[len(left)] == "PROPN" or "".join(right[1:2]).istitle()
        if verdict is EndVerdict.END_AFTER_PREPOSITION and (
            is_name or "ADP" not in classes[: len(left)][-4:]
        ):
            return False
        is_verb = [pos in ("VERB", "AUX") and "VerbForm=Inf" not in morph for pos, morph in analysis.tags]
        pending = [
            index
            for index, (pos, morph) in enumerate(analysis.tags[: len(left)])
            if pos == "SCONJ" or "Rel" in morph or (pos == "CCONJ" and left[index - 1] == ",")
        ]
        root = analysis.heads.index(-1, len(left))
        auxiliaries = (
            i for i, head in enumerate(analysis.heads) if head == root and analysis.tags[i][0] == "AUX"
        )
        return any(is_verb[max(pending, default=0) : len(left)]) and any(
            is_verb[i] for i in (root, *auxiliaries)
        )


def _bracketed(forms: list[str], verdicts: dict[int, EndVerdict]) -> list[int]:
    """The gaps within brackets that open inside a sentence."""
    opened: list[int] = []
    inside: list[int] = []
    for index, form in enumerate(forms):
        depth = form.count("(") + form.count("[") - form.count(")") - form.count("]")
        if depth > 0:
            opened.append(index)
        elif depth < 0 and opened:
            start = opened.pop()
            if start and verdicts.get(start) is not EndVerdict.END and index - start < LONGEST_BRACKET:
                inside += (gap for gap in range(start + 1, index + 1) if gap in verdicts)
    return inside


def bounded(tokens: list[Token], start: int, stop: int) -> list[tuple[int, int]]:
    """A sentence in pieces that the network can take, cut after punctuation where there is some."""
    edges = [start]
    while stop - edges[-1] > LONGEST_SENTENCE:
        places = range(edges[-1] + LONGEST_SENTENCE * 3 // 4, edges[-1] + LONGEST_SENTENCE // 4, -1)
        edges.append(max(places, key=lambda i: ",:;".find(tokens[i - 1].form)))
    return list(pairwise([*edges, stop]))

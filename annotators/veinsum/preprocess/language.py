"""The `language` annotator: the language of a text, and its paragraphs in other languages."""

import logging
import re
from collections import Counter
from collections.abc import Container, Sequence
from functools import cache, lru_cache
from itertools import islice
from typing import Any

import regex
from cassis import Cas

from veinsum.core import cas as uima
from veinsum.core.document import Document, Paragraph
from veinsum.core.errors import VeinsumError
from veinsum.core.resources import language_code, languages, word_list
from veinsum.core.spelling import INVISIBLE, clean_word
from veinsum.core.structure import PROSE
from veinsum.pipeline.annotator import Annotator, parameter

log = logging.getLogger(__name__)

FEW_WORDS = 20
"""Under this many words, a detector guesses wildly."""
SHORTEST_FOREIGN = 8
PASSAGE_CHARACTERS = 200
PASSAGE_WORDS = 60
MAX_PASSAGES = 25
TELLTALE_SHARE = 0.07

# Scripts that are written without spaces count as one word for every two characters.
_WORD = regex.compile(
    rf"[\p{{Han}}\p{{Hiragana}}\p{{Katakana}}\p{{Thai}}]{{1,2}}|\p{{L}}[\p{{L}}\p{{M}}{INVISIBLE}]*"
)
_ADDRESS = re.compile(r"(?:https?://|www\.|@)\S+")


class Language(Annotator):
    """Detect the text's language unless it is given, and find the paragraphs in other languages.

    Those get the kind `foreign`, so that no summary takes clauses cut by the wrong model.
    """

    uses = (uima.PARAGRAPH, uima.TOKEN)

    mark_foreign: bool = parameter(True, "Look for paragraphs in other languages.")

    def annotate(self, document: Document) -> None:
        text, prose = document.text, [each for each in document.paragraphs if each.kind in PROSE]
        if not document.language:
            document.language = detect_language("\n".join(text[p.begin : p.end] for p in prose) or text)
        if self.mark_foreign and not document.tokens:
            for warning in _mark_foreign(text, prose, document.language):
                log.warning("%s", warning)
                document.warnings = list(dict.fromkeys([*document.warnings, warning]))

    def write(self, view: Cas, document: Document) -> None:
        if not language_code(uima.get_language(view)):
            uima.set_language(view, document.language)
        for annotation, paragraph in zip(uima.select(view, uima.PARAGRAPH), document.paragraphs, strict=True):
            if paragraph.kind == "foreign":
                annotation.kind = paragraph.kind
        super().write(view, document)


def detect_language(text: str) -> str:
    """The language of most of some evenly spread passages. It must be a supported one."""
    step = len(text) // min(len(text) // PASSAGE_CHARACTERS or 1, MAX_PASSAGES) + 1
    passages = [_words(text[start : start + step], PASSAGE_WORDS) for start in range(0, len(text), step)]
    total = sum(map(len, passages))
    if total < FEW_WORDS:
        return _likeliest_supported([word for passage in passages for word in passage])

    votes: Counter[str] = Counter()
    # The plain passages vote first, and usually settle the matter before the detector is loaded.
    for passage in sorted(passages, key=lambda passage: not _told(passage)):
        votes[_told(passage) or _detected(passage, languages())] += len(passage)
        if max(votes.values()) > total / 2:
            break
    code = votes.most_common(1)[0][0]
    if code not in languages():
        raise VeinsumError(
            f"the text seems to be in {_name(code)}, which is not supported; "
            f"if that is wrong, give its language: {', '.join(languages())}"
        )
    return code


def _mark_foreign(text: str, prose: Sequence[Paragraph], code: str) -> list[str]:
    """Give the paragraphs in other languages their kind, and say what the user must know."""
    others = [(each, _other_language(text[each.begin : each.end], code)) for each in prose]
    foreign = [(each, other) for each, other in others if other]
    if not foreign:
        return []
    names = " or ".join(sorted({_name(other) for _, other in foreign}))
    if sum(each.end - each.begin for each, _ in foreign) > 0.8 * sum(each.end - each.begin for each in prose):
        return [f"the text seems to be in {names}, but is read as {_name(code)}"]
    for paragraph, _ in foreign:
        paragraph.kind = "foreign"
    first = foreign[0][0]
    subject = "a paragraph is" if len(foreign) == 1 else f"{len(foreign)} paragraphs are"
    opening = " ".join(text[first.begin : first.end][:50].split())
    return [f'{subject} in {names}, not {_name(code)}, and left out of summaries: "{opening}..."']


def _other_language(paragraph: str, code: str) -> str:
    """The paragraph's language, where that is clearly not `code`."""
    words = _words(paragraph, 3 * PASSAGE_WORDS)
    # Names belong to no language, so a list of them must not count.
    if sum(word[0].islower() for word in words) < max(SHORTEST_FOREIGN - 2, len(words) / 3):
        return ""
    if len(words) < SHORTEST_FOREIGN or _told(words) == code:
        return ""
    stopwords = word_list(code, "stopwords.txt")
    own = [word for word in map(str.lower, words) if code in _telltale_of(word) or word in stopwords]
    if len(own) >= len(words) * (0.15 if len(words) < FEW_WORDS else 0.3) and not _told(words):
        return ""
    if code not in _detector().labels:
        return ""
    other = _detected(words, [code])
    return other if other != code else ""


def _words(text: str, limit: int) -> list[str]:
    return [clean_word(found[0]) for found in islice(_WORD.finditer(_ADDRESS.sub(" ", text)), limit)]


def _told(words: Sequence[str]) -> str:
    """The language that the words plainly tell, if any. The detector takes half a second to load."""
    counts = Counter(code for word in words for code in _telltale_of(word.lower()))
    (code, most), (_, second), *_ = [*counts.most_common(2), ("", 0), ("", 0)]
    return code if most >= max(2, TELLTALE_SHARE * len(words), 3 * second) else ""


@lru_cache(maxsize=1 << 16)
def _telltale_of(word: str) -> tuple[str, ...]:
    return tuple(code for code, pattern in _telltales() if pattern.fullmatch(word))


@cache
def _telltales() -> list[tuple[str, re.Pattern[str]]]:
    lists = {code: sorted(word_list(code, "telltales.txt")) for code in languages()}
    return [
        (code, re.compile("|".join(re.escape(entry).replace(r"\*", ".*") for entry in entries)))
        for code, entries in lists.items()
    ]


def _detected(words: Sequence[str], expected: Container[str]) -> str:
    """The detector's choice, with the benefit of any doubt given to some expected languages."""
    ranking = _detector().rank(" ".join(words))
    best, certainty = ranking[0]
    if best == "zxx" or certainty < 0.5:
        certainty = 0
    return next((code for code, chance in ranking if code in expected and chance >= certainty / 50), best)


def _likeliest_supported(words: Sequence[str]) -> str:
    if not words:
        return "en"
    return _told(words) or next(code for code, _ in _detector().rank(" ".join(words)) if code in languages())


def _name(code: str) -> str:
    return languages()[code].names[0] if code in languages() else f"the language '{code}'"


@cache
def _detector() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)

"""Tokens without their text, which is rebuilt with the usual spacing."""

import re
from collections.abc import Container, Iterator, Sequence

from veinsum.core.cas import check_size, xml_safe
from veinsum.core.document import Document, Span, Token
from veinsum.core.errors import VeinsumError
from veinsum.core.spelling import clean_word

type TokenList = Sequence[str] | Sequence[Sequence[str]]
"""The tokens of a text, or those of each of its sentences."""

_CLOSING = re.compile(r"[.,;:!?%)\]}»”’…·;]+|['’](s|re|ve|ll|d|m)|n['’]t|''", re.IGNORECASE)
_OPENING = re.compile(r"[(\[{¿¡$£‘]|``")
_QUOTATION_ENDS = {'"': '"', "“": "”", "„": '“”"', "«": "»", "»": "«"}


def usual_spaces(forms: Sequence[str], paragraph_starts: Container[int] = ()) -> Iterator[str]:
    """What stands before each word. A quotation mark may open or close, depending on what is open."""
    is_attached, ends = True, list[str]()
    for index, form in enumerate(forms):
        if opens_paragraph := index in paragraph_starts:
            ends.clear()
        closes = bool(ends) and len(form) == 1 and form in ends[-1]
        opens = not closes and form in _QUOTATION_ENDS
        if closes:
            ends.pop()
        elif opens:
            ends.append(_QUOTATION_ENDS[form])
        is_attached |= closes or (not opens and _CLOSING.fullmatch(form) is not None)
        yield "\n\n" if opens_paragraph and index else "" if is_attached else " "
        is_attached = opens or _OPENING.fullmatch(form) is not None


def read_token_list(items: TokenList) -> Document:
    """A token of white space is none of ours, but one with a line break ends a paragraph."""
    is_flat = all(isinstance(item, str) for item in items)
    sentences = [items] if is_flat else items
    if not all(isinstance(s, list | tuple) and all(isinstance(word, str) for word in s) for s in sentences):
        raise VeinsumError("give a list of tokens as str, or a list with such a list for each sentence")
    check_size(sum(len(word) for sentence in sentences for word in sentence))
    forms, paragraph_starts, spans = list[str](), set(), []
    for sentence in sentences:
        start = len(forms)
        for word in map(str, sentence):
            if form := xml_safe(word).strip():
                forms.append(form)
            elif "\n" in word:
                paragraph_starts.add(len(forms))
        spans += [Span(start, len(forms))] if start < len(forms) and not is_flat else []
    if 2 * sum(" " in form for form in forms) > len(forms):
        raise VeinsumError(
            "most items of the list have spaces, so they are no tokens; join them into one text"
        )
    tokens, pieces, end = [], list[str](), 0
    for space, form in zip(usual_spaces(forms, paragraph_starts), forms, strict=True):
        pieces += space, form
        end += len(space) + len(form)
        tokens.append(Token(end - len(form), end, clean_word(form)))
    return Document("".join(pieces), sentences=spans, tokens=tokens)

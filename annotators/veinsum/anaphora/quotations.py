"""Direct speech: which words are quoted, and who says them."""

from itertools import groupby

from veinsum.core.document import Document
from veinsum.core.resources import languages

DASHES = {"—", "–", "-", "―"}
NARRATOR = -1


def find_quotations(document: Document, paragraph_of: list[int]) -> list[int]:
    """For each token, the paragraph whose direct speech it belongs to, or NARRATOR.

    The quotations of one paragraph are taken for one speaker's turn.
    """
    tokens = document.tokens
    pairs = ('""', *languages()[document.language].quotes)
    closers = {pair[0]: {each[1] for each in pairs if each[0] == pair[0]} | {'"'} for pair in pairs}
    voices = [NARRATOR] * len(tokens)
    for paragraph, group in groupby(range(len(tokens)), paragraph_of.__getitem__):
        indices = list(group)
        # Dialogue set with dashes: each one switches between the speaker and the narrator.
        is_dialogue = tokens[indices[0]].form in DASHES - {"-"}
        awaited: set[str] = set()
        for index in indices:
            form = tokens[index].form
            if form in awaited:
                awaited = set()
            elif awaited:
                voices[index] = paragraph
            elif form in closers:
                awaited = closers[form]
            elif is_dialogue and form in DASHES:
                awaited = DASHES
    return voices


def find_reporting_verbs(document: Document, voices: list[int]) -> dict[int, int]:
    """The narrator's verbs that report direct speech, each with the voice that it reports."""
    tokens, verbs = document.tokens, {}
    for index, token in enumerate(tokens):
        if token.head >= 0 and voices[index] != voices[token.head] and token.role in ("ccomp", "parataxis"):
            verb, quoted = (index, token.head) if voices[index] == NARRATOR else (token.head, index)
            verbs[verb] = voices[quoted]
    for sentence in document.sentences:  # "Who is there?" she asked: the splitter may cut after the quotation
        voice = max(voices[max(sentence.start - 2, 0) : sentence.stop])
        for index in sentence.indices if voice != NARRATOR else ():
            if tokens[index].head < 0 and voices[index] == NARRATOR and tokens[index].pos == "VERB":
                verbs.setdefault(index, voice)
    return verbs

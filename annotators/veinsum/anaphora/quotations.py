"""Direct speech: which words are quoted, and who says them."""

from itertools import groupby

from veinsum.core.document import Document
from veinsum.core.punctuation import Enclosures

DASHES = {"—", "–", "-", "―"}
NARRATOR = -1


def find_quotations(document: Document, paragraph_of: list[int]) -> list[int]:
    """For each token, the paragraph whose direct speech it belongs to, or NARRATOR.

    The quotations of one paragraph are taken for one speaker's turn.
    """
    tokens, enclosures = document.tokens, Enclosures(document)
    voices = [NARRATOR] * len(tokens)
    for paragraph, group in groupby(range(len(tokens)), paragraph_of.__getitem__):
        indices = list(group)
        # Dialogue set with dashes: each one switches between the speaker and the narrator.
        is_dialogue, is_speaking = tokens[indices[0]].form in DASHES - {"-"}, False
        for index in indices:
            if enclosures.around[index] and enclosures.quotation_at(index) >= 0:
                voices[index] = paragraph
            elif is_dialogue and tokens[index].form in DASHES:
                is_speaking = not is_speaking
            elif is_speaking:
                voices[index] = paragraph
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

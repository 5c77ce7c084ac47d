import random

import pytest

from veinsum.core.document import Chain, Clause, Document, Marker, NounPhrase, Paragraph, Span, Token
from veinsum.pipeline.markers import PATTERNS


@pytest.fixture
def random_text():
    """A seeded Document of three-word clauses with random markers, chains and interruptions."""

    def build(seed, paragraphs=3, sentences=3, clauses=4, exact=False):
        chance, document = random.Random(seed), Document("", "en")
        mentions = [[] for _ in range(4)]

        def some(limit):
            return range(limit if exact else chance.randint(1, limit))

        def add_clause(sentence_start):
            start = len(document.tokens)
            governor = sentence_start + 2 if start > sentence_start else -1
            relation = chance.choice(["conj", "advcl", "ccomp"]) if governor >= 0 else "root"
            words = [
                ("xx", "ADV", start + 2, "advmod"),
                ("yy", chance.choice(["PRON", "NOUN", "PROPN"]), start + 2, "nsubj"),
            ]
            for form, pos, head, role in [*words, ("zz", "VERB", governor, relation)]:
                begin = 3 * len(document.tokens)
                document.tokens.append(Token(begin, begin + 2, form, pos, "", form, "", head, role))
            resumes = start - sentence_start >= 6 and chance.random() < 0.2
            document.clauses.append(Clause(start, start + 3, sentence_start // 3 if resumes else -1))
            for place in (start, start + 2):
                if chance.random() < 0.4:
                    document.markers.append(
                        Marker(place, place + 1, chance.choice(PATTERNS), chance.choice(["int", "ext"]))
                    )
            chance.choice(mentions).append(len(document.noun_phrases))
            document.noun_phrases.append(NounPhrase(start + 1, start + 2, start + 1))

        for _ in some(paragraphs):
            begin = 3 * len(document.tokens)
            for _ in some(sentences):
                start = len(document.tokens)
                for _ in some(clauses):
                    add_clause(start)
                document.sentences.append(Span(start, len(document.tokens)))
            document.paragraphs.append(Paragraph(begin, document.tokens[-1].end))
        document.text = " ".join(token.form for token in document.tokens)
        document.chains = [Chain(members) for members in sorted(mentions) if members]
        return document

    return build

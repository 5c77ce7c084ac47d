"""Release 0.1 knew the salience models' inputs by position. These are their names, in that order."""

import re
from pathlib import Path

from veinsum.models.manifest import Manifest

_TERMS = """
term count, term once, term rate, term dominance, term sentences, term paragraphs, term tenths, term length,
position first, position first words, position last, position in headline, position in opening,
position in heading, syntax NOUN, syntax PROPN, syntax VERB, syntax ADJ, syntax NUM, syntax nsubj,
syntax obj, syntax root, syntax obl, syntax nmod, syntax PER, syntax LOC, syntax ORG, syntax quoted,
chain size, text length
"""
_PIECES = """
term weight, term weight squared, term best, term novelty, term new, term frequency, term once,
term content, term in title, term in closing, term centrality, syntax core, syntax bracket, syntax relative,
syntax adverbial, syntax conjunct, syntax apposition, syntax NOUN, syntax PROPN, syntax VERB, syntax ADJ,
syntax NUM, syntax ADV, syntax ADP, syntax PER, syntax LOC, syntax ORG, syntax size, syntax short,
syntax quoted, syntax personal, syntax pronoun, syntax list, syntax leans, chain density, chain opens,
chain subject, tree depth, tree in head, tree reach, position, position words, position rank,
position first, position from end, position in paragraph, position ends paragraph, position paragraph size,
position in section, position item, syntax past, syntax imperative, syntax copula, syntax question,
syntax exclamation, syntax source, syntax obligation, syntax negation, syntax contrast, syntax connective,
syntax sentence length, syntax prose, term weight of sentence, term weight before, term weight after,
term weight of paragraph, term novelty of sentence, term novelty before, term novelty after,
term novelty of paragraph, term centrality of sentence, term centrality before, term centrality after,
term centrality of paragraph, text past, text imperative, text question, text source, text obligation,
text negation, text quoted, text personal, text NUM, text PER, text length, text paragraph size,
text opening weight
"""


def convert(old: Path, new: Path) -> Manifest:
    terms, pieces = (re.split(r",\s", names.strip()) for names in (_TERMS, _PIECES))
    return Manifest("salience", {"terms": terms, "pieces": pieces, "wording": []})

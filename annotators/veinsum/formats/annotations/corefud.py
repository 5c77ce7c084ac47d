"""CorefUD's `Entity=` marks: brackets around the words of each mention, as in `(e1-person-2` and `e1)`."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from veinsum.core.dependencies import nest, span_head
from veinsum.core.document import Document, NounPhrase
from veinsum.core.errors import VeinsumError
from veinsum.formats.annotations.conllu_rows import AlignedSentence, Row, main_word
from veinsum.formats.annotations.mentions import chain_of

DECLARATION = "global.Entity"
FIELDS = "eid-etype-head-other"

_BRACKET = re.compile(r"\(([^()]+)(\))?|([^()]+)\)")
_ENTITY_TYPES = {"PER": "person", "LOC": "place", "ORG": "organization"}


@dataclass
class _Mention:
    entity: str
    attributes: dict[str, str]
    parts: list[range] = field(default_factory=list)
    """Ranges of nodes. A discontinuous mention has several, marked `e1[1/2]` and `e1[2/2]`."""


@dataclass
class _WordNode:
    row: Row
    is_empty: bool
    token: int
    """For an empty node, the verb whose subject it is, or else -1."""


def read_entities(document: Document, sentences: Sequence[AlignedSentence]) -> None:
    """The mentions become the noun phrases, and the entities the chains.

    Our phrases have no gaps and no empty words. Of a discontinuous mention we take the part with its head,
    and of the mentions that are empty nodes the subjects, which we put on their verbs.
    """
    if not any("Entity=" in row.misc for each in sentences for _, _, row in each.rows.nodes()):
        return
    nodes = [node for sentence in sentences for node in _nodes(sentence)]
    phrases: dict[tuple[int, int, bool], NounPhrase] = {}
    members: dict[str, list[NounPhrase]] = defaultdict(list)
    categories, category_of = {}, {name: category for category, name in _ENTITY_TYPES.items()}
    for mention in _mentions(nodes, sentences[0].rows.comments.get(DECLARATION, "eid").split("-")):
        phrase = _phrase(document, mention, nodes)
        if phrase and phrases.setdefault((phrase.start, phrase.stop, phrase.zero), phrase) is phrase:
            members[mention.entity].append(phrase)
            categories[mention.entity] = category_of.get(mention.attributes.get("etype", ""), "")
    document.noun_phrases = nest(list(phrases.values()))
    number = {id(phrase): index for index, phrase in enumerate(document.noun_phrases)}
    chains = sorted((sorted(number[id(each)] for each in found), key) for key, found in members.items())
    document.chains = [chain_of(document, mentions, categories[key]) for mentions, key in chains]


def _nodes(sentence: AlignedSentence) -> Iterator[_WordNode]:
    token_of = sentence.token_of_words()
    for before, is_empty, row in sentence.rows.nodes():
        if not is_empty:
            yield _WordNode(row, False, token_of[before])
        else:
            verb = re.search(r"(?:^|\|)(\d+):nsubj", row.deps)
            found = verb is not None and 0 < int(verb[1]) <= len(token_of)
            yield _WordNode(row, True, token_of[int(verb[1]) - 1] if verb and found else -1)


def _mentions(nodes: Sequence[_WordNode], fields: Sequence[str]) -> list[_Mention]:
    mentions: list[_Mention] = []
    unfinished: dict[str, _Mention] = {}
    opened: dict[str, list[tuple[_Mention, int]]] = defaultdict(list)
    for index, node in enumerate(nodes):
        for opening, is_single, closing in _BRACKET.findall(node.row.mark("Entity") or ""):
            values = (opening or closing).split("-")
            bracket = values[0]
            if opening:
                entity, _, part = bracket.partition("[")
                is_later_part = part and not part.startswith("1/") and entity in unfinished
                mention = unfinished[entity] if is_later_part else _Mention(entity, {})
                if not is_later_part:
                    mention.attributes.update(zip(fields, values, strict=False))
                    mentions.append(mention)
                if part:
                    unfinished[entity] = mention
                opened[bracket].append((mention, index))
            if closing and not opened[bracket]:
                raise VeinsumError(f"entity {bracket} closes at word {index + 1} but is not open; correct it")
            if closing or is_single:
                mention, first = opened[bracket].pop()
                mention.parts.append(range(first, index + 1))
    if unclosed := [bracket for bracket, starts in opened.items() if starts]:
        raise VeinsumError(f"entity {unclosed[0]} opens but never closes; add its closing bracket")
    return mentions


def _phrase(document: Document, mention: _Mention, nodes: Sequence[_WordNode]) -> NounPhrase | None:
    indices, given = [index for part in mention.parts for index in part], mention.attributes.get("head", "")
    head = indices[int(given) - 1] if given.isdecimal() and 0 < int(given) <= len(indices) else None
    part = next((part for part in mention.parts if head is not None and head in part), mention.parts[0])
    tokens = [nodes[index].token for index in part if not nodes[index].is_empty]
    if not tokens:
        verb = nodes[part.start if head is None else head].token
        return NounPhrase(verb, verb + 1, verb, zero=True) if verb >= 0 else None
    start, stop = tokens[0], tokens[-1] + 1
    if head is None or nodes[head].is_empty:
        return NounPhrase(start, stop, span_head(document.tokens, start, stop))
    return NounPhrase(start, stop, nodes[head].token)


def write_entities(document: Document, sentences: Sequence[AlignedSentence]) -> None:
    """Replace the marks by the chains of two or more mentions. A dropped subject becomes an empty node."""
    for sentence in sentences:
        for _, _, row in sentence.rows.nodes():
            row.remove_marks("Entity", "Bridge", "SplitAnte")
    if sentences[0].rows.comments.get(DECLARATION) != FIELDS:
        sentences[0].rows.remove_comment(DECLARATION)
        sentences[0].rows.add_comment(f"# {DECLARATION} = {FIELDS}")
    # An id must be unique in a file of many documents.
    prefix = re.sub(r"\W", "_", document.source.id) + "_" if document.source.id else ""
    sentence_of = document.owners(document.sentences)
    mentions: dict[int, list[tuple[NounPhrase, str, str]]] = defaultdict(list)
    for number, chain in enumerate((chain for chain in document.chains if len(chain.mentions) > 1), 1):
        for phrase in (document.noun_phrases[index] for index in chain.mentions):
            mention = phrase, f"{prefix}e{number}", _ENTITY_TYPES.get(chain.category, "")
            mentions[sentence_of[phrase.head]].append(mention)
    for index, found in mentions.items():
        _write_brackets(sentences[index], found)


def _write_brackets(sentence: AlignedSentence, mentions: list[tuple[NounPhrase, str, str]]) -> None:
    subjects = {
        phrase.head: _empty_subject(sentence, phrase.head) for phrase, _, _ in mentions if phrase.zero
    }
    rows = [row for _, _, row in sentence.rows.nodes()]
    place = {id(row): index for index, row in enumerate(rows)}
    spans = {}
    for phrase, entity, entity_type in mentions:
        if phrase.zero:
            first = last = head = subjects[phrase.head]
        else:
            first = sentence.word_rows(max(phrase.start, sentence.start))[0]
            last = sentence.word_rows(min(phrase.stop, sentence.start + len(sentence.words)) - 1)[-1]
            head = sentence.rows.rows[main_word(sentence.rows, sentence.words[phrase.head - sentence.start])]
        start = place[id(first)]
        spans[start, place[id(last)]] = entity, f"({entity}-{entity_type}-{place[id(head)] - start + 1}"
    opening, single, closing = ([""] * len(rows) for _ in range(3))
    for start, end in sorted(spans, key=lambda span: (span[0], -span[1])):
        entity, bracket = spans[start, end]
        if start == end:
            single[start] = f"{bracket})"
        else:
            opening[start] += bracket
            closing[end] = f"{entity}){closing[end]}"
    for row, opens, alone, closes in zip(rows, opening, single, closing, strict=True):
        if mark := (closes + opens + alone if opens else alone + closes):
            row.add_mark("Entity", mark)


def _empty_subject(sentence: AlignedSentence, verb: int) -> Row:
    """The empty node that is the verb's subject, or a new one after the verb."""
    words = sentence.words[verb - sentence.start]
    arc = f"{main_word(sentence.rows, words) + 1}:nsubj"
    for _, is_empty, row in sentence.rows.nodes():
        if is_empty and row.deps.startswith(arc):
            return row
    sentence.rows.empty.setdefault(words.stop, []).append(row := Row("_", pos="PRON", deps=arc))
    return row

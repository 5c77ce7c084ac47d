"""Sentences, tokens, tags, lemmas, dependencies and names: whichever of them a document lacks."""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from veinsum.core.cas import check_size
from veinsum.core.dependencies import UNIVERSAL_RELATIONS, is_acyclic
from veinsum.core.document import Document, Name, Span, Token
from veinsum.pipeline.tagset import WORD_CLASSES
from veinsum.preprocess.abbreviations import Abbreviations
from veinsum.preprocess.learned.model import SyntaxModel
from veinsum.preprocess.learned.sentences import bounded

UNPARSED_KINDS = ("foreign", "code")
WORDS_AT_ONCE = 20_000


class SentencePiece(NamedTuple):
    """A sentence, or as much of a very long one as the network reads at once."""

    start: int
    stop: int
    needs_parse: bool


def add_sentences(document: Document, model: SyntaxModel) -> None:
    if not document.tokens:
        _tokenize(document, model)
    check_size(len(document.tokens), "tokens")
    _split(document, model)
    check_size(len(document.sentences), "sentences")


def add_syntax(document: Document, model: SyntaxModel) -> None:
    add_sentences(document, model)
    tokens, pieces, unparsed = document.tokens, [], []
    skipped = {number for number, each in enumerate(document.paragraphs) if each.kind in UNPARSED_KINDS}
    for sentence, paragraph in zip(
        document.sentences, document.paragraphs_of(document.sentences), strict=True
    ):
        needs_parse = not is_parsed(tokens, sentence)
        if paragraph not in skipped:
            pieces += [
                SentencePiece(*piece, needs_parse) for piece in bounded(tokens, sentence.start, sentence.stop)
            ]
            unparsed += [sentence] * needs_parse
        elif needs_parse:
            _parse_flat(tokens, sentence)

    has_features = any(token.morph for token in tokens)
    batches = groupby(pieces, key=lambda piece: piece.start // WORDS_AT_ONCE)
    names = [name for _, batch in batches for name in _analyse(tokens, list(batch), has_features, model)]
    document.names = document.names or names
    for sentence in unparsed:
        _join_roots(tokens, sentence)
    for token in tokens:
        token.lemma = token.lemma or model.lemmatizer.lemma(token.form, token.pos, token.morph)


def is_parsed(tokens: list[Token], sentence: Span) -> bool:
    """Whether a sentence has a UD tree. Trees of other schemes name their root or their arcs otherwise."""
    words = tokens[sentence.start : sentence.stop]
    return (
        [word.relation.lower() for word in words if word.head < 0] == ["root"]
        and all(word.role.lower() in UNIVERSAL_RELATIONS for word in words)
        and is_acyclic(tokens, sentence.indices)
    )


def _tokenize(document: Document, model: SyntaxModel) -> None:
    """Within the sentences or clauses that were given, or else within the paragraphs."""
    given = document.sentence_offsets
    paragraphs = [(p.begin, p.end) for p in document.paragraphs]
    stretches = given or document.clause_offsets or paragraphs or [(0, len(document.text))]
    reached = accumulate((end for _, end in stretches), max, initial=0)
    disjoint = [(max(begin, at), end) for (begin, end), at in zip(stretches, reached, strict=False)]
    for tokens in model.tokenizer.tokenize(document.text, disjoint):
        if given and tokens:
            document.sentences.append(Span(len(document.tokens), len(document.tokens) + len(tokens)))
        document.tokens += tokens


def _split(document: Document, model: SyntaxModel) -> None:
    """Put every token that is in no sentence into one. Trees and clauses that were given stay whole."""
    tokens, begins = document.tokens, [token.begin for token in document.tokens]
    edges = {0, len(tokens), *(bisect_left(begins, paragraph.begin) for paragraph in document.paragraphs)}
    # Many segmenters run a heading into the sentence after it. Such a sentence is split afresh.
    given = [each for each in document.sentences if edges.isdisjoint(each.indices[1:])]
    # They also end one at `Dr.`. CoNLL-U's sentences are trusted, since its lines must be written back.
    if not document.source.conllu:
        inner = {each.start for each in document.sentences} - edges
        doubtful = {start for start in inner if _may_go_on(tokens, start, model.splitter.abbreviations)}
        given = [each for each in given if doubtful.isdisjoint((each.start, each.stop))]
    owners = document.owners(given)
    edges.update(edge for sentence in given for edge in (sentence.start, sentence.stop))
    stretches = [(start, stop) for start, stop in pairwise(sorted(edges)) if owners[start] < 0]
    found = model.splitter.split([tokens[start:stop] for start, stop in stretches])
    added = []
    for (start, stop), starts in zip(stretches, found, strict=True):
        if any(token.head >= 0 for token in tokens[start:stop]):
            added += _trees(tokens, start, stop)
        else:
            for first, end in pairwise([*starts, stop - start]):
                added += bounded(tokens, start + first, start + end)
    document.sentences = sorted([*given, *(Span(*each) for each in added)], key=lambda span: span.start)
    if document.clause_offsets and not given:
        clause_starts = {0, *(bisect_left(begins, begin) for begin, _ in document.clause_offsets)}
        starts = [each.start for each in document.sentences if each.start in clause_starts]
        document.sentences = [Span(*each) for each in pairwise([*starts, len(tokens)])]


def _may_go_on(tokens: list[Token], start: int, abbreviations: Abbreviations) -> bool:
    """Whether a sentence starts without a space, or after an abbreviation, an initial or an ordinal."""
    last = tokens[start - 1]
    if last.end == tokens[start].begin:
        return not tokens[start].form[:1].isalnum()
    word = tokens[start - 2].form if last.form == "." and start > 1 else last.form.removesuffix(".")
    is_short = len(word) == 1 or (len(word) == 2 and word.isdigit())
    return last.form.endswith(".") and (is_short or "." in word or bool(abbreviations.kind(word)))


def _trees(tokens: list[Token], start: int, stop: int) -> list[tuple[int, int]]:
    """The stretches that no arc leaves."""
    reach = list(range(start, stop))
    for index in range(start, stop):
        if start <= tokens[index].head < stop:
            first, last = sorted((index, tokens[index].head))
            reach[first - start] = max(reach[first - start], last)
    stops = [index + 1 for index, furthest in enumerate(accumulate(reach, max), start) if furthest == index]
    return list(pairwise([start, *stops]))


def _analyse(
    tokens: list[Token], pieces: list[SentencePiece], has_features: bool, model: SyntaxModel
) -> list[Name]:
    """Fill in the tags that are missing and the parses that are wanted, and return the names."""
    places = [index for start, stop, _ in pieces for index in range(start, stop)]
    wanted = [needs_parse for start, stop, needs_parse in pieces for _ in range(start, stop)]
    words = [tokens[index].form for index in places]
    analysis = model.parser.analyse(words, [stop - start for start, stop, _ in pieces])
    for index, needs_parse, (pos, morph), head, relation in zip(
        places, wanted, analysis.tags, analysis.heads, analysis.relations, strict=True
    ):
        token = tokens[index]
        if token.pos not in WORD_CLASSES:
            token.xpos, token.pos, token.morph = token.xpos or token.pos, pos, token.morph or morph
        elif token.pos == pos and not has_features:
            token.morph = morph
        if needs_parse:
            token.head, token.relation = places[head] if head >= 0 else -1, relation
    found = (Name(places[start], places[stop - 1] + 1, category) for start, stop, category in analysis.names)
    return _join_double_names(tokens, found)


def _join_double_names(tokens: list[Token], found: Iterable[Name]) -> list[Name]:
    """The tagger ends a name at a hyphen, where the parser sees that `Lloyd-Webber` goes on."""
    names: list[Name] = []
    for name in found:
        if names and names[-1].stop == name.start - 1 and names[-1].category == name.category:
            left, hyphen, right = tokens[name.start - 2 : name.start + 1]
            if hyphen.form == "-" and right.begin == left.end + 1 and right.role == "flat":
                name = Name(names.pop().start, name.stop, name.category)
        names.append(name)
    return names


def _parse_flat(tokens: list[Token], sentence: Span) -> None:
    for index in sentence.indices:
        token = tokens[index]
        token.pos, token.lemma = token.pos or "X", token.lemma or token.form
        token.head, token.relation = (-1, "root") if index == sentence.start else (sentence.start, "flat")


def _join_roots(tokens: list[Token], sentence: Span) -> None:
    """A given sentence that was too long for the network was parsed in pieces."""
    roots = [index for index in sentence.indices if tokens[index].head < 0]
    for index in roots[1:]:
        tokens[index].head, tokens[index].relation = roots[0], "parataxis"

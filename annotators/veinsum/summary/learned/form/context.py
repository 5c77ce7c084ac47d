"""The signs that a sentence leans on its neighbours: connectives, questions, speech and denials."""

from bisect import bisect_left

from veinsum.core.punctuation import MARKS
from veinsum.summary.learned.form.pieces import Pieces, Role
from veinsum.summary.outline import DASHES, Outline

_SHORT = 8


def tie_sentences(outline: Outline, pieces: Pieces) -> dict[int, range]:
    """Add the ties between sentences. Returns each sentence's connective, to drop if it comes alone."""
    connectives = {}
    for sentence, words in enumerate(outline.words):
        if not words:
            continue
        if connective := _connective(outline, sentence):
            connectives[sentence] = connective
        if role := _leans_back(outline, sentence, bool(connective)):
            pieces.tie(sentence, sentence - 1, role)
        if role := _leans_forward(outline, sentence):
            pieces.tie(sentence, sentence + 1, role)
        for denial in _denials(outline, sentence):
            pieces.tie(sentence, denial, Role.DENIAL)
    for paragraph in outline.paragraph_sentences:
        _tie_speech(outline, pieces, paragraph)
    return connectives


def _connective(outline: Outline, sentence: int) -> range:
    """The words that tie a sentence to the one before, and that it is whole without: "However,"."""
    words, tokens, cues = outline.words[sentence], outline.tokens, outline.cues
    for dependent in outline.dependents(outline.roots[sentence], "cc", "advmod", "discourse", "obl"):
        first, last, _ = outline.extents[dependent]
        phrase = outline.line(first, last + 1)
        if not first <= last < words[-1] or cues.connectives.opening(phrase) != last + 1 - first:
            continue
        follower, role = tokens[last + 1], outline.roles[dependent]
        if first > words[0]:
            free = tokens[first - 1].form == follower.form == "," or cues.contrasts.opening(phrase) > 0
        else:
            holds_place = cues.verb_second or (cues.clitics_second and follower.pos in ("PRON", "AUX"))
            free = role == "cc" or follower.form in (",", ":") or (role == "advmod" and not holds_place)
        if free:
            return range(first, last + 1)
    length = cues.connectives.opening(outline.lines[sentence])
    stop = words[0] + length
    set_off = length and stop < words[-1] and tokens[stop].form == "," and outline.roots[sentence] > stop
    return range(words[0], stop) if set_off else range(0)


def _leans_back(outline: Outline, sentence: int, connective_drops: bool) -> Role | None:
    cues, line, root = outline.cues, outline.lines[sentence], outline.roots[sentence]
    first = outline.words[sentence][0]
    if sentence == 0:
        return None
    if outline.is_question(sentence - 1) and not outline.is_question(sentence):
        brief = len(outline.words[sentence]) < _SHORT or cues.sequels.opening(line)
        if outline.kinds[sentence - 1] != "heading" or brief:
            return Role.QUESTION
    if outline.ending(sentence - 1).endswith(":") and (
        outline.tokens[first].form[0].islower() or cues.sources.occur_in(outline.lines[sentence - 1])
    ):
        return Role.INTRODUCTION
    word = outline.tokens[first]
    if word.pos == "SCONJ" and cues.explanations.opening(line) and (word.head == root or " , " not in line):
        return Role.PREVIOUS
    if cues.subjunctive_reports and _is_reported(outline, sentence):
        return Role.SPEAKER
    if _is_bare_attribution(outline, sentence):
        return Role.PREVIOUS
    if not outline.is_finite(root) and outline.tokens[root].pos != "VERB":
        return Role.PREVIOUS
    modifies = outline.roles[first] in ("det", "amod", "case") or word.head != root
    stranded = cues.connectives.opening(line) and outline.roles[first] == "advmod" and not connective_drops
    if (cues.sequels.opening(line) or stranded) and (not modifies or cues.sequels.opening(line) > 1):
        return Role.PREVIOUS
    return None


def _is_bare_attribution(outline: Outline, sentence: int) -> bool:
    """As in "Jenna said.", when the speech before it ended in a question mark."""
    root, before = outline.roots[sentence], outline.document.sentences[sentence].start - 1
    after_speech = outline.tokens[before].form in MARKS and not outline.opens_paragraph(sentence)
    speaks = outline.cues.sources.opening(outline.folded[root])
    return bool(after_speech and speaks) and not outline.dependents(root, "ccomp", "xcomp", "parataxis")


def _is_reported(outline: Outline, sentence: int) -> bool:
    verbs = [outline.tokens[verb].features for verb in outline.verb_group(outline.roots[sentence])]
    subjunctive = any(verb.get("Mood") == "Sub" and verb.get("Tense") == "Pres" for verb in verbs)
    return subjunctive and not outline.cues.sources.occur_in(outline.lines[sentence])


def _leans_forward(outline: Outline, sentence: int) -> Role | None:
    if outline.ending(sentence).endswith(":"):
        return Role.SEQUEL
    return Role.ANSWER if outline.is_question(sentence) and outline.kinds[sentence] != "heading" else None


def _denials(outline: Outline, claim: int) -> list[int]:
    """The sentences just after a claim that take it back."""
    cues, found = outline.cues, []
    reported = cues.sources.occur_in(outline.lines[claim])
    for sentence in range(claim + 1, min(claim + 2 + reported, len(outline.words))):
        line, words = outline.lines[sentence], outline.words[sentence]
        denies, negates = cues.denials.occur_in(line), False
        if sentence == claim + 1 and words:
            negates = any(
                outline.tokens[c].features.get("Polarity") == "Neg"
                for c in outline.children[outline.roots[sentence]]
            )
        contrasts = cues.contrasts.opening(line)
        points_back = any(cues.demonstratives.opening(outline.folded[word]) for word in words[:3])
        if sentence == claim + 1 and points_back and _limits(outline, sentence):
            found.append(sentence)
            continue
        if not (denies or negates) or outline.ending(sentence).endswith(":"):
            continue
        elliptical = len(words) <= 5 and outline.tokens[outline.roots[sentence]].pos == "AUX"
        if denies:
            if reported or contrasts or points_back or len(words) < _SHORT:
                found.append(sentence)
        elif (
            elliptical
            or (reported and (contrasts or points_back))
            or (contrasts and _repeats_verb(outline, claim, sentence))
        ):
            found.append(sentence)
    return found


def _limits(outline: Outline, sentence: int) -> bool:
    """As in "This does not apply to children" or "This holds only until May"."""
    words = outline.words[sentence][:_SHORT]
    return outline.cues.negations.occur_in(outline.line(words[0], words[-1] + 1))


def _repeats_verb(outline: Outline, claim: int, sentence: int) -> bool:
    verb = outline.tokens[outline.roots[sentence]].lemma
    return any(outline.tokens[word].lemma == verb for word in outline.words[claim])


def _tie_speech(outline: Outline, pieces: Pieces, paragraph: list[int]) -> None:
    """A sentence that is all speech needs the nearest that says who speaks."""
    sentences = [sentence for sentence in paragraph if outline.words[sentence]]
    if not sentences:
        return
    tokens, start = outline.tokens, outline.document.sentences[paragraph[0]].start
    dashed = tokens[start].form[0] in DASHES and outline.kinds[paragraph[0]] == "text"
    if _has_speaker_label(outline, sentences[0]):
        for sentence in sentences[1:]:
            pieces.tie(sentence, sentences[0], Role.SPEAKER)
        return
    spoken, speakers = [], []
    for sentence in sentences:
        narration = _narration(outline, sentence, dashed)
        if not narration:
            spoken.append(sentence)
        elif len(narration) < len(outline.words[sentence]) or outline.cues.sources.occur_in(
            outline.lines[sentence]
        ):
            speakers.append(sentence)
            dashed = (
                dashed
                and outline.document.sentences[sentence].start != narration[0]
                and _resumes(outline, sentence)
            )
    previous = paragraph[0] - 1
    if previous >= 0 and outline.ending(previous).endswith(":"):
        speakers.insert(0, previous)
    for sentence in spoken:
        place = bisect_left(speakers, sentence)
        around = speakers[max(place - 1, 0) : place + 1]
        nearest = min(
            around, key=lambda other: (abs(other - sentence), other == previous), default=sentence - 1
        )
        pieces.tie(sentence, nearest, Role.SPEAKER)


def _has_speaker_label(outline: Outline, sentence: int) -> bool:
    """As in an interview's "Anna Berg: ..."."""
    start = outline.document.sentences[sentence].start
    label = outline.tokens[start : start + 4]
    colon = next((place for place, token in enumerate(label) if token.form == ":"), 0)
    return colon > 0 and all(token.pos == "PROPN" for token in label[:colon])


def _resumes(outline: Outline, sentence: int) -> bool:
    """Whether a dash opens the speech again after its attribution."""
    stop = outline.document.sentences[sentence].stop
    return any(token.form[0] in DASHES for token in outline.tokens[stop - 1 : stop + 1])


def _narration(outline: Outline, sentence: int, dashed: bool) -> list[int]:
    """A sentence's words outside direct speech. In dialogue set with dashes, they follow a second dash."""
    words = outline.words[sentence]
    if not dashed:
        return [word for word in words if outline.enclosures.quotation_at(word) < 0]
    for place, word in enumerate(words):
        after_dash = outline.tokens[word - 1].form[0] in DASHES and outline.word_counts[word - 1]
        if after_dash and outline.tokens[word].pos == "VERB" and outline.tokens[word].form[0].islower():
            return words[place:]
    return []

"""What each sentence stands under: its heading and the introduction of its list."""

from collections import defaultdict
from itertools import permutations

from veinsum.core.structure import paragraphs_or_whole, section_headings
from veinsum.summary.learned.form.pieces import Pieces, Role, is_decisive
from veinsum.summary.outline import Outline

_LONGEST_HEADLINE = 20
_LONGEST_HEADING = 3
"""Sentences."""
_LONGEST_SET_OF_CONDITIONS = 6


class Sections:
    """Every list is by sentence, and holds sentences, with -1 for none."""

    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        paragraphs = paragraphs_or_whole(outline.document)
        self.paragraphs = [paragraphs[index] for index in outline.paragraph_of]
        last = {paragraph: sentence for sentence, paragraph in enumerate(outline.paragraph_of)}
        headings = section_headings(paragraphs)
        parents = [
            p.parent if p.parent < index else -1
            for index, p in zip(outline.paragraph_of, self.paragraphs, strict=True)
        ]
        self.headings = [last.get(headings[parent], -1) if parent >= 0 else -1 for parent in parents]
        """The nearest heading above. A heading's is the one above it."""
        self.introductions = [
            last.get(parent, -1) if parent >= 0 and paragraphs[parent].kind != "heading" else -1
            for parent in parents
        ]
        self.headline = self._headline()

    def _headline(self) -> int:
        """The text's own title. A bare "Introduction" is none, but a name is."""
        outline = self.outline
        words, paragraphs = outline.words[0], outline.paragraph_sentences
        if outline.kinds[0] != "heading" or len(paragraphs[0]) > 1 or len(paragraphs) == 1:
            return -1
        telling = len(words) >= 3 or any(outline.tokens[word].pos == "PROPN" for word in words)
        return 0 if telling and len(words) <= _LONGEST_HEADLINE else -1

    def above(self, sentence: int) -> list[int]:
        """All the headings that a sentence stands under, the nearest first."""
        found = []
        while (sentence := self.headings[sentence]) >= 0:
            found.append(sentence)
        return found

    def chapters(self) -> list[int]:
        """Each sentence's main section, at the highest level that has several; empty if none has."""
        kinds = self.outline.kinds
        paths = [[*reversed(self.above(s)), *[s] * (kind == "heading")] for s, kind in enumerate(kinds)]
        for depth in range(max(map(len, paths))):
            chapters = [path[depth] + 1 if depth < len(path) else 0 for path in paths]
            if len(set(chapters) - {0, self.headline + 1}) > 1:
                return chapters
        return []

    def add_needs(self, pieces: Pieces) -> dict[int, list[int]]:
        """An item needs its introduction, and any sentence a heading that negates or limits.

        Returns the sentences of each introduction's items.
        """
        outline, cores = self.outline, pieces.cores
        items: dict[int, list[int]] = defaultdict(list)
        limiting = {
            sentence
            for sentence, kind in enumerate(outline.kinds)
            if kind == "heading"
            and sentence != self.headline
            and is_decisive(outline, outline.lines[sentence])
        }
        for sentence, introduction in enumerate(self.introductions):
            if introduction >= 0 and outline.words[introduction] and self._governs(introduction, sentence):
                items[introduction].append(sentence)
                pieces.require(cores[sentence], cores[introduction], Role.INTRODUCTION)
            for heading in limiting.intersection(self.above(sentence)) if limiting else ():
                pieces.require(cores[sentence], cores[heading], Role.HEADING)
        for paragraph in outline.paragraph_sentences:
            if outline.kinds[paragraph[0]] == "heading":
                for one, other in permutations(paragraph[:_LONGEST_HEADING], 2):
                    pieces.require(cores[one], cores[other], "the rest of its heading")
        for introduction, members in items.items():
            is_conditional = outline.cues.conditions.occur_in(
                " ".join(outline.lines[introduction].split()[-8:])
            )
            if is_conditional and len(members) <= _LONGEST_SET_OF_CONDITIONS:
                for member in members:
                    pieces.require(cores[introduction], cores[member], "one of its conditions")
        return items

    def _governs(self, introduction: int, item: int) -> bool:
        """Clause 2.1 stands under clause 2, but does not go on from it unless that is left unfinished."""
        outline = self.outline
        if not outline.ending(introduction).endswith((".", "!", "?")):
            return True
        is_outline = self.paragraphs[item].number.strip(".").count(".") > 0
        return not is_outline and not self.paragraphs[introduction].number

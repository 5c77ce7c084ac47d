"""A language's cue phrases, and the few facts of its grammar that cutting and rewording depend on."""

import re
from dataclasses import dataclass, fields
from functools import cache
from typing import Any

import yaml

from veinsum.core.errors import VeinsumError
from veinsum.core.resources import find_resource
from veinsum.core.spelling import fold


class Phrases:
    """Phrases to look for in a line of folded words with single spaces between them."""

    def __init__(self, listed: str = "") -> None:
        phrases = sorted(
            {fold(phrase.strip()) for phrase in listed.split(",")} - {""}, key=lambda p: (-len(p), p)
        )
        choices = "|".join(re.escape(phrase).replace(r"\*", r"\S*") for phrase in phrases) or "(?!)"
        self._pattern = re.compile(rf"(?<!\S)(?:{choices})(?!\S)")

    def occur_in(self, line: str) -> bool:
        return self._pattern.search(line) is not None

    def opening(self, line: str) -> int:
        """How many words at the start of the line are one of the phrases."""
        found = self._pattern.match(line)
        return found[0].count(" ") + 1 if found else 0


NONE = Phrases()
_RETIRED = {"findings", "shell_nouns", "deictics"}
"""Lists that a file of format 1 may have. The reading model has learned what they said."""


@dataclass(frozen=True)
class Cues:
    """resources/<language>/summary/cues.yaml. The defaults cut and reword least."""

    comma_marks_aside: bool = False
    verb_second: bool = False
    clitics_second: bool = False
    subjunctive_reports: bool = False
    nouns_inflect: bool = True
    possessive: str = ""

    negations: Phrases = NONE
    conditions: Phrases = NONE
    explanations: Phrases = NONE
    times: Phrases = NONE
    purposes: Phrases = NONE
    means: Phrases = NONE
    examples: Phrases = NONE
    additions: Phrases = NONE
    correlates: Phrases = NONE
    contrasts: Phrases = NONE
    connectives: Phrases = NONE
    sequels: Phrases = NONE
    demonstratives: Phrases = NONE
    sources: Phrases = NONE
    denials: Phrases = NONE
    obligations: Phrases = NONE
    signposts: Phrases = NONE
    credits: Phrases = NONE
    pointers: Phrases = NONE


@cache
def load_cues(language: str) -> Cues:
    path = find_resource(language, "summary/cues.yaml")
    if path is None:
        return Cues()
    lists = {field.name for field in fields(Cues) if field.type is Phrases}
    try:
        given: dict[str, Any] = yaml.safe_load(path.read_bytes())
        given |= {key: Phrases(given[key]) for key in lists & given.keys()}
        return Cues(**{key: value for key, value in given.items() if key not in _RETIRED})
    except yaml.YAMLError, TypeError, AttributeError:
        raise VeinsumError(f"{path}: not a file of cues; docs/summary.md lists its keys") from None

"""What the engine knows of a language's words: the files of resources/<language>/anaphora."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from veinsum.anaphora.expressions import Features
from veinsum.core.errors import VeinsumError, nearest
from veinsum.core.resources import find_resource
from veinsum.core.spelling import fold
from veinsum.storage.decoding import decode
from veinsum.storage.xml import parse_xml

DETERMINERS = {"demdet": "demonstrative", "defdet": "definite", "undefdet": "indefinite"}


@dataclass(frozen=True)
class Lexicon:
    """Words are folded, apart from pronouns, which are listed both as they are spelled and folded."""

    pronouns: dict[str, Features]
    nouns: dict[str, Features]
    determiners: dict[str, str]
    copulative_verbs: frozenset[str]
    stop_words: frozenset[str]
    male_names: frozenset[str]
    female_names: frozenset[str]
    family_names: frozenset[str]

    def noun(self, lemma: str) -> Features:
        """A noun's entry, or that of its longest listed ending, such as `-stadt`."""
        if lemma in self.nouns or not lemma.endswith(self.endings):
            return self.nouns.get(lemma, {})
        return next(self.nouns["-" + ending] for ending in self.endings if lemma.endswith(ending))

    @cached_property
    def endings(self) -> tuple[str, ...]:
        return tuple(sorted((entry[1:] for entry in self.nouns if entry[0] == "-"), key=len, reverse=True))


def locate(language: str, folder: Path | None, name: str) -> Path | None:
    """A file of the user's folder, in any letter case, or else the language's own."""
    if folder and not folder.is_dir():
        raise VeinsumError(f"{folder}: not a folder; give the folder that holds rules.xml and the word lists")
    own = [path for path in sorted(folder.iterdir()) if path.name.lower() == name] if folder else []
    return own[0] if own else find_resource(language, f"anaphora/{name}") or find_resource(language, name)


@cache
def load_lexicon(language: str, folder: Path | None = None) -> Lexicon:
    def words(name: str) -> frozenset[str]:
        return frozenset(fold(line) for _, line in _lines(locate(language, folder, name)))

    pronouns = _read_table(locate(language, folder, "pronouns.txt"))
    nouns = _read_table(locate(language, folder, "nouns.txt"))
    return Lexicon(
        {fold(form): features for form, features in pronouns.items() if form.islower()} | pronouns,
        {fold(lemma): features for lemma, features in nouns.items()},
        _read_determiners(locate(language, folder, "determiners.xml")),
        words("copulativeverbs.txt"),
        words("stopwords.txt"),
        words("malenames.txt"),
        words("femalenames.txt"),
        words("familynames.txt"),
    )


def _lines(path: Path | None) -> list[tuple[int, str]]:
    lines = enumerate(map(str.strip, decode(path.read_bytes(), str(path)).splitlines() if path else []), 1)
    return [(number, line) for number, line in lines if line and not line.startswith("#")]


def _read_table(path: Path | None) -> dict[str, Features]:
    """Lines of `ATTRIBUTE=value,value ...: word word ...`."""
    table: dict[str, Features] = {}
    for number, line in _lines(path):
        heading, colon, words = line.partition(":")
        pairs = [pair.partition("=") for pair in heading.split()]
        if not colon or not all(value for _, _, value in pairs):
            raise VeinsumError(f"{path}:{number}: write a line as in 'PERSON=3 AGR=ms,ns: word word'")
        features = {name.upper(): value.lower().replace(",", " ") for name, _, value in pairs}
        table |= dict.fromkeys(words.split(), features)
    return table


def _read_determiners(path: Path | None) -> dict[str, str]:
    determiners = {}
    for element in parse_xml(path.read_bytes(), str(path)).iterchildren("*") if path else ():
        tag = element.tag.lower()
        if tag not in DETERMINERS:
            raise VeinsumError(f"{path}:{element.sourceline}: unknown <{tag}>; {nearest(tag, DETERMINERS)}")
        determiners[fold((element.text or "").strip())] = DETERMINERS[tag]
    return determiners

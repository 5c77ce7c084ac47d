"""The cues to a text's layout. Paragraphs are found before the language, so all languages' cues apply."""

import re
from functools import cache

import yaml

from veinsum.core.errors import VeinsumError
from veinsum.core.resources import find_resource, languages
from veinsum.core.spelling import fold

_HEADING_NAME = re.compile(r"[#\d. ]*(?:[ivx]+\. )?(.*?)[.:]?")


def folded(text: str) -> str:
    return " ".join(map(fold, text.split()))


@cache
def cue_words(key: str) -> frozenset[str]:
    """One list of every language's layout.yaml, folded."""
    return frozenset(map(folded, spelled_cue_words(key)))


@cache
def spelled_cue_words(key: str) -> frozenset[str]:
    return frozenset(str(word) for layout in _layouts() for word in layout.get(key) or ())


@cache
def cue(pattern: str) -> re.Pattern[str]:
    """A pattern for folded text, in which `<key>` stands for any of that list's words."""

    def alternatives(key: re.Match[str]) -> str:
        return f"(?:{'|'.join(map(re.escape, sorted(cue_words(key[1]), reverse=True)))})"

    return re.compile(re.sub(r"<(\w+)>", alternatives, pattern))


def heading_names(content: str, *keys: str) -> bool:
    """Whether a heading, without its number, is a phrase of one of these lists."""
    if len(content) > 60:
        return False
    name = _HEADING_NAME.fullmatch(folded(content))
    return name is not None and any(name[1] in cue_words(key) for key in keys)


@cache
def _layouts() -> list[dict[str, list[str]]]:
    layouts = []
    for path in filter(None, (find_resource(code, "layout.yaml") for code in languages())):
        try:
            layouts.append(dict(yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))))
        except yaml.YAMLError, TypeError, ValueError:
            raise VeinsumError(f"{path}: not a layout file; the English one shows the form") from None
    return layouts

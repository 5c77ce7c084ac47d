"""Word's automatic numbers, counted as Word counts them."""

import re
from collections import defaultdict

from lxml import etree

from veinsum.formats.documents.counters import counter_text, whole_number
from veinsum.formats.documents.docx.styles import Properties, Styles, W, is_on, own_properties

_SERIES = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}
_SERIES |= {"russianLower": "а", "russianUpper": "А", "decimalZero": "01", "α": "α", "Α": "Α"}


class Numbering:
    def __init__(self, root: etree._Element, styles: Styles) -> None:
        self.definitions = {each.get(W + "abstractNumId"): each for each in root.iter(W + "abstractNum")}
        self.lists = {each.get(W + "numId"): each for each in root.iter(W + "num")}
        self.styles = styles
        self.known: dict[str, tuple[str, dict[int, Properties]]] = {}
        self.counts: dict[str, dict[int, int]] = defaultdict(dict)
        """By definition, since lists that share one count on from each other."""

    def next(self, paragraph: Properties) -> tuple[int, str]:
        """A paragraph's list depth, which is 0 outside a list, and its number, which a bullet lacks."""
        definition, levels = self._levels(paragraph.get("numId", "0"))
        linked = (at for at, each in levels.items() if each.get("pStyle") == paragraph.get("pStyle", ""))
        depth = whole_number(paragraph.get("ilvl"), next(linked, 0))
        if depth not in levels:
            return 0, ""
        counts, level = self.counts[definition], levels[depth]
        if restart := level.pop("startOverride", ""):
            counts[depth] = whole_number(restart) - 1
        for at in range(depth + 1):
            counts.setdefault(at, whole_number(levels.get(at, {}).get("start")) - (at == depth))
        counts[depth] += 1
        for at in [at for at in counts if at > depth]:
            if depth < whole_number(levels.get(at, {}).get("lvlRestart"), at):
                del counts[at]

        def counter(place: re.Match[str]) -> str:
            at = int(place[1]) - 1
            series = "" if is_on(level, "isLgl") else levels.get(at, {}).get("numFmt", "")
            return "" if series == "none" else counter_text(counts.get(at, 1), _SERIES.get(series, "1"))

        template = "" if level.get("numFmt") == "bullet" else level.get("lvlText", "")[:60]
        return depth + 1, re.sub(r"%([1-9])", counter, template).strip()

    def _levels(self, list_id: str) -> tuple[str, dict[int, Properties]]:
        if list_id not in self.known:
            definition = self._definition(list_id)
            if link := own_properties(self.definitions.get(definition)).get("numStyleLink"):
                definition = self._definition(self.styles[link].get("numId", ""))
            levels: dict[int, Properties] = {}
            for holder in (self.definitions.get(definition), self.lists.get(list_id)):
                for level in () if holder is None else holder.iter(W + "lvl", W + "lvlOverride"):
                    depth = min(whole_number(level.get(W + "ilvl")), 8)
                    levels[depth] = levels.get(depth, {}) | own_properties(level) | _custom_series(level)
            self.known[list_id] = definition, levels
        return self.known[list_id]

    def _definition(self, list_id: str) -> str:
        return own_properties(self.lists.get(list_id)).get("abstractNumId", "")


def _custom_series(level: etree._Element) -> Properties:
    """Greek letters are stored as an example, `α, β, γ, ...`, beside a stand-in for older programs."""
    formats = level.findall(f"{{*}}AlternateContent/*/{W}numFmt") or level.findall(W + "numFmt")
    example = formats[0].get(W + "format", "") if formats else ""
    return {"numFmt": example.partition(",")[0]} if example else {}

"""Writer's styles, and the numbers that its lists and headings print."""

from collections.abc import Iterable

from lxml import etree

from veinsum.formats.documents.counters import counter_text, whole_number
from veinsum.formats.documents.docx.styles import MAX_STYLE_DEPTH, Properties, style_kind


def attributes(element: etree._Element) -> Properties:
    """By their local names."""
    return {name.rpartition("}")[2]: value for name, value in element.items()}


class OdtStyles:
    def __init__(self, roots: Iterable[etree._Element]) -> None:
        self.own: dict[str, Properties] = {}
        self.lists: dict[str, dict[int, Properties]] = {}
        """Each list style's levels. The headings' style is named `Outline`."""
        for style in (
            each for root in roots for each in root.iter("{*}style", "{*}list-style", "{*}outline-style")
        ):
            found = attributes(style)
            if style.tag.endswith("}style"):
                self.own[found.get("name", "")] = found | {
                    k: v for c in style for k, v in attributes(c).items()
                }
            else:
                levels = {whole_number(each.get("level")): each for each in map(attributes, style)}
                self.lists["Outline" if style.tag.endswith("outline-style") else found.get("name", "")] = (
                    levels
                )

    def of(self, element: etree._Element) -> Properties:
        """An element's style with all that it inherits, and with the `kind` and `level` of its name."""
        name = attributes(element).get("style-name", "")
        found: Properties = {}
        for _ in range(MAX_STYLE_DEPTH):
            if not name:
                break
            kind, level = style_kind(name.replace("_20_", " "))
            own = self.own.get(name, {})
            found = own | ({"kind": kind, "level": str(level)} if kind else {}) | found
            name = own.get("parent-style-name", "")
        return found


def next_number(levels: dict[int, Properties], counts: dict[int, int], depth: int, start: str | None) -> str:
    """Count a list's or the headings' next entry. A bullet has no number."""
    for at in range(1, depth + 1):
        counts.setdefault(at, whole_number(levels.get(at, {}).get("start-value"), 1) - (at == depth))
    counts[depth] = whole_number(start, counts[depth] + 1)
    for deeper in [at for at in counts if at > depth]:
        del counts[deeper]
    level = levels.get(depth, {})
    if not level.get("num-format"):
        return ""
    shown = range(max(depth - whole_number(level.get("display-levels"), 1), 0) + 1, depth + 1)
    series = ((at, levels.get(at, {}).get("num-format", "").partition(",")[0]) for at in shown)
    number = ".".join(counter_text(counts[at], first[:2]) for at, first in series if first)
    return f"{level.get('num-prefix', '')[:30]}{number}{level.get('num-suffix', '')[:30]}".strip()

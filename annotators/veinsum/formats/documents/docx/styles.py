"""Word's formatting: what a paragraph or run says itself, over what its styles say."""

from lxml import etree

from veinsum.formats.documents.counters import whole_number

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
VALUE = W + "val"
MAX_STYLE_DEPTH = 10

Properties = dict[str, str]
"""By the element's local name. A switch without a value is on."""

_KINDS = {
    "heading": "heading",
    "title": "heading",
    "subtitle": "heading",
    "list bullet": "item",
    "list number": "item",
    "list continue": "item",
    "caption": "caption",
    "table caption": "caption",
    "image caption": "caption",
    "bibliography": "reference",
    "toc": "table",
    "table of figures": "table",
    "code": "code",
    "source code": "code",
    "html preformatted": "code",
    "preformatted": "code",
}
"""By the start of a style's name, which Word and Writer store in English whatever their own language."""


def style_kind(name: str) -> tuple[str, int]:
    """The kind and level that a style's name gives: `Heading 2`, `List Bullet 3`."""
    name = name.lower()
    kind = next((kind for start, kind in _KINDS.items() if name.startswith(start)), "")
    kind = kind or ("item" if name.rstrip(" 12345") == "list" else "")
    level = whole_number(name.rpartition(" ")[2], int(kind == "item"))
    return kind, level if kind in ("heading", "item") and level < 10 else 0


def is_on(properties: Properties, name: str) -> bool:
    return properties.get(name, "0") not in ("0", "false", "off")


def own_properties(holder: etree._Element | None) -> Properties:
    """The content of a `pPr`, an `rPr` or the like."""
    found: Properties = {}
    for child in () if holder is None else holder:
        if child.tag == W + "numPr":
            found |= own_properties(child)
        elif child.tag == W + "rFonts":
            if font := child.get(W + "ascii") or child.get(W + "hAnsi") or child.get(W + "asciiTheme"):
                found["font"] = font
        else:
            found[child.tag.removeprefix(W)] = child.get(VALUE, "1")
    return found


class Styles:
    def __init__(self, root: etree._Element) -> None:
        self.elements = {style.get(W + "styleId"): style for style in root.iter(W + "style")}
        self.resolved: dict[str, Properties] = {}

    def __getitem__(self, style_id: str) -> Properties:
        """A style's properties with those that it inherits, and with the `kind` and `level` of its name."""
        if style_id not in self.resolved:
            found: Properties = {}
            style = self.elements.get(style_id)
            for _ in range(MAX_STYLE_DEPTH):
                if style is None:
                    break
                own = own_properties(style)
                found = own_properties(style.find(W + "pPr")) | own_properties(style.find(W + "rPr")) | found
                kind, level = style_kind(own.get("name", ""))
                found = ({"kind": kind, "level": str(level)} if kind else {}) | found
                found.setdefault("name", own.get("name", ""))
                style = self.elements.get(own.get("basedOn", ""))
            self.resolved[style_id] = found
        return self.resolved[style_id]

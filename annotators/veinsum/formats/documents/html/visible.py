"""What a reader of a page sees as its current text."""

import re
from collections import defaultdict
from functools import lru_cache

from lxml import etree
from lxml.html import HtmlElement

from veinsum.formats.documents.formulas import formula_text
from veinsum.formats.documents.html.parsing import BLOCKS, parse_html
from veinsum.formats.documents.inline import keeps_note_marks
from veinsum.formats.documents.symbols import drawn

_GONE = "gone"
_UNSEEN = frozenset(
    (
        *("del", "s", "strike", "rp", "rt", "title", "style", "noscript", "dialog", "select", "datalist"),
        *("textarea", "svg", "canvas", "audio", "video", "iframe", "object", "noframes", "noembed"),
    )
)
_UNSEEN_CLASSES = frozenset(
    (
        *("sr-only", "visually-hidden", "visuallyhidden", "screen-reader-text", "hidden", "line-through"),
        *("headerlink", "mw-editsection", "mw-cite-backlink", "footnote-backref", "footnote-back"),
        *("katex-html", "MathJax_Preview", "noteref", "doc-noteref", "doc-backlink", "footnote-ref"),
    )
)
"""Of inline elements. Roles and EPUB's types count as classes."""
_HIDDEN = re.compile(r"display:none|visibility:hidden|mso-hide:all")
_STRUCK = re.compile(r"text-decoration(?:-line)?:[^;]*line-through")
_LOOKS = {
    "sup": re.compile(r"vertical-align:super"),
    "sub": re.compile(r"vertical-align:sub"),
    "b": re.compile(r"font-weight:(?:bold|[6-9]00)"),
}
_FONT = re.compile(r"""(?<![\w-])font-family:["']?(\w+)["']?(?:[;,]|$)""")
_CLASS_RULE = re.compile(r"\s*(?:span|p|div)?\.([\w-]+)\s*")
_NOTE_MARK = re.compile(r"\W*\d{1,4}\W*|\W*[a-z]\W*|\W+")


def visible_page(markup: str, style_sheets: str = "") -> HtmlElement:
    """The tree without hidden and struck text or the marks of notes, and with equations as text."""
    page = parse_html(markup)
    rules = _class_rules(style_sheets + "".join(style.text or "" for style in page.iter("style")))
    for element in list(page.iter("math")):
        _spell_out(element)
    for element in page.iterdescendants():
        names = class_names(element)
        style = ";".join([*(rules.get(name, "") for name in names), _compact(element.get("style", ""))])
        if element.tag != "body" and _is_unseen(element, names, style):
            element.tag = _GONE
        elif element.tag in ("span", "font"):
            if font := _FONT.search(f"{style};font-family:{element.get('face', '')}"):
                element.text = drawn(element.text or "", font[1])
            element.tag = next((tag for tag, looks in _LOOKS.items() if looks.search(style)), element.tag)
    for link in page.iter("a"):
        if _is_note_link(link) and not keeps_note_marks.get():
            link.tag = _GONE
    etree.strip_elements(page, _GONE, with_tail=False)
    return page


def class_names(element: HtmlElement) -> list[str]:
    return f"{element.get('class', '')} {element.get('role', '')} {element.get('epub-type', '')}".split()


def _is_unseen(element: HtmlElement, names: list[str], style: str) -> bool:
    if element.tag in _UNSEEN or element.get("hidden", "until-found") != "until-found":
        return True
    if element.tag == "template":
        return element.get("shadowrootmode") is None
    if element.tag not in BLOCKS and not _UNSEEN_CLASSES.isdisjoint(names):
        return True
    return bool(style and (_HIDDEN.search(style) or _STRUCK.search(style)))


def _spell_out(math: HtmlElement) -> None:
    """Sites hide MathML behind a picture of it, and then it is the only text that there is."""
    text = " ".join(formula_text(math).split()) or math.get("alttext", "")
    math.clear(keep_tail=True)
    math.tag, math.text = "span", text
    if (holder := math.getparent()) is not None and holder.tag not in BLOCKS and len(holder) == 1:
        holder.attrib.pop("style", None)


def _is_note_link(link: HtmlElement) -> bool:
    if "#" not in link.get("href", "") or not _NOTE_MARK.fullmatch(text := link.text_content().strip()[:12]):
        return False
    return text.startswith("[") or link.getparent().tag == "sup" or link.find(".//sup") is not None


def _compact(style: str) -> str:
    return "".join(style.lower().split())


@lru_cache(maxsize=1)  # A book's chapters share their style sheets.
def _class_rules(sheet: str) -> dict[str, str]:
    """The style of each class that has a rule of its own, as word processors write them."""
    rules: dict[str, str] = defaultdict(str)
    changeable: set[str] = set()
    depth = 0
    for rule in re.sub(r"/\*.*?(?:\*/|\Z)", "", sheet, flags=re.DOTALL).split("}"):
        *outer, selectors, declarations = rule.split("{") if "{" in rule else ("", "")
        depth = depth + len(outer) if "{" in rule else max(depth - 1, 0)
        style = _compact(declarations)
        for selector in selectors.rpartition(";")[2].split(","):
            if not depth and (own := _CLASS_RULE.fullmatch(selector)):
                rules[own[1]] += ";" + style
            if re.search(r"display:(?!none)|visibility:visible", style):
                changeable.update(re.findall(r"\.([\w-]+)", selector))
    # What one rule hides and another shows, such as a folded section, is there to be read.
    return {name: _HIDDEN.sub("", style) if name in changeable else style for name, style in rules.items()}

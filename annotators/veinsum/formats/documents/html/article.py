"""The article of a web page, without its menus, comments and advertisements.

Trafilatura only chooses the paragraphs, in a copy of the page where each bears a mark. Their text and
structure come from the page itself, because it drops words from sentences and flattens lists.
"""

import re
import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import groupby

from cassis import Cas
from lxml import etree
from lxml.html import HtmlElement

from veinsum.core.errors import VeinsumError
from veinsum.core.punctuation import is_closed
from veinsum.formats.documents.blocks import Block, join_blocks
from veinsum.formats.documents.html.parsing import BLOCKS, HEADINGS, decode_html
from veinsum.formats.documents.html.visible import visible_page
from veinsum.formats.documents.html.walk import Walk

with warnings.catch_warnings(action="ignore"):  # of proxy support, which we have no use for
    from trafilatura import bare_extraction
    from trafilatura.settings import Extractor

_NO_ARTICLE = "there is no article in the page; if scripts draw it, save it from a browser"
_MARK = re.compile("⦃([\u2800-\u28ff]{3})")
"""A paragraph's index in three Braille signs, which no test for words or sentences heeds."""
_FURNITURE = ("nav", "aside", "footer", "form", "figure", "button")
_PROMOTION = re.compile(
    r"newsletter|subscri|sign-?up|cookie|paywall|promo|sponsor|advert|author|\b(?:ads?|bio|cta)\b",
    re.IGNORECASE,
)
_COMMENTS = re.compile(r"comment(?!ary|s-on)|disqus|respond|repl(?:y|ies)", re.IGNORECASE)


def read_html(data: bytes, name: str, encoding: str | None = None) -> Cas:
    page = visible_page(decode_html(data, name, encoding))
    paragraphs = _paragraphs(page)
    extract = _extract(page, paragraphs)
    chosen = {paragraphs[i] for i in map(_index, _MARK.findall("".join(extract))) if i < len(paragraphs)}
    if not chosen:  # The article may stand in the page's metadata alone.
        if not any(map(str.strip, extract)):
            raise VeinsumError(_NO_ARTICLE)
        return join_blocks(map(Block, extract))
    chosen |= _overlooked(page, paragraphs, chosen)
    for paragraph in paragraphs:
        if paragraph not in chosen:
            paragraph.clear(keep_tail=True)
    return join_blocks(Walk().read(page))


def _paragraphs(page: HtmlElement) -> list[HtmlElement]:
    """The innermost blocks. Text that stands between blocks is first given one of its own."""
    holders = {page}
    for block in page.iter(*BLOCKS):
        for ancestor in block.iterancestors():
            if ancestor in holders:
                break
            holders.add(ancestor)
    for holder in [each for each in page.iter() if each in holders]:
        if holder.tag == "p":
            holder.tag = "div"
        _wrap_loose_text(holder, holders)
    return [block for block in page.iter(*BLOCKS) if block not in holders and _texts(block)]


def _wrap_loose_text(holder: HtmlElement, holders: set[HtmlElement]) -> None:
    stretches: list[tuple[HtmlElement | None, list[HtmlElement]]] = [(None, [])]
    for child in holder:
        if child.tag in BLOCKS or child in holders or child.tag in ("head", "script"):
            stretches.append((child, []))
        else:
            stretches[-1][1].append(child)
    for before, inline in stretches:
        text = (holder.text if before is None else before.tail) or ""
        if text.strip() or any((each.tail or "").strip() or _texts(each) for each in inline):
            is_sentence = text.strip() or any((each.tail or "").strip() for each in inline)
            paragraph = holder.makeelement("p" if is_sentence else "div")
            paragraph.text = text
            paragraph.extend(inline)
            if before is None:
                holder.text = None
                holder.insert(0, paragraph)
            else:
                before.tail = None
                before.addnext(paragraph)


_TEXTS = etree.XPath(".//text()[normalize-space()][not(parent::script)]")


def _texts(element: HtmlElement) -> list:
    return _TEXTS(element)


def _extract(page: HtmlElement, paragraphs: Sequence[HtmlElement]) -> list[str]:
    """The paragraphs that trafilatura finds, with their marks."""
    copy = deepcopy(page)
    twins = dict(zip(page.iter(), copy.iter(), strict=True))
    for index, paragraph in enumerate(paragraphs):
        _mark(twins[paragraph], index)
    _modernise(copy)
    options = Extractor(comments=False, fast=True)
    # Under this size trafilatura distrusts its result, and takes the page as one lump.
    options.min_extracted_size = min(options.min_extracted_size, len(etree.tostring(page)) // 20)
    article = bare_extraction(copy, options=options)
    if article is None or isinstance(article, dict):
        return []
    return ["".join(part.itertext()) + (part.tail or "") for part in article.body]


def _mark(paragraph: HtmlElement, index: int) -> None:
    """The mark goes into the paragraph's own text, if it has any, since inline elements may be dropped."""
    mark = "⦃" + "".join(chr(0x2800 + byte) for byte in index.to_bytes(3))

    def weight(text: etree._ElementUnicodeResult) -> tuple[bool, int]:
        owner = text.getparent().getparent() if text.is_tail else text.getparent()
        return owner is paragraph and (len(text.split()) > 1 or is_closed(text)), len(text.strip())

    text = max(_texts(paragraph), key=weight)
    setattr(text.getparent(), "tail" if text.is_tail else "text", mark + text.lstrip())


def _index(signs: str) -> int:
    return int.from_bytes(ord(sign) - 0x2800 for sign in signs)


def _modernise(page: HtmlElement) -> None:
    """Trafilatura finds an article only where it is marked up as one should be."""
    for table in page.xpath("//table[.//table or .//h1 or .//h2 or .//td[count(.//p) > 1]]"):
        for part in table.xpath(". | tbody | tr | tbody/tr | tr/td | tbody/tr/td"):
            part.tag = "div"
    for division in page.iter("div"):
        if (division.text or "").strip():
            division.tag = "p"
    for preformatted in page.xpath("//pre[not(code)]"):
        preformatted.tag = "code"
    for body in page.xpath("/html/body[not(.//main)]"):
        body.tag = "main"
        etree.SubElement(page, "body").append(body)


def _overlooked(
    page: HtmlElement, paragraphs: Sequence[HtmlElement], chosen: set[HtmlElement]
) -> set[HtmlElement]:
    """The title, and the sections that are built like those that were chosen."""
    found: set[HtmlElement] = set()
    titles = [title for title in page.iter("h1") if _texts(title)]
    if len(titles) == 1:
        found.update(titles[0].iter())
    found |= _other_sections(page, set(paragraphs), chosen)
    found |= _other_chunks(paragraphs, chosen)
    return found | _between(paragraphs, chosen | found)


def _other_sections(
    page: HtmlElement, paragraphs: set[HtmlElement], chosen: set[HtmlElement]
) -> set[HtmlElement]:
    """Trafilatura takes one article, and drops what has a name such as `related-work` or `share-price`."""
    taken = {ancestor for each in chosen for ancestor in each.iterancestors()}
    models = [each for each in taken if each.tag in ("article", "section") or _is_titled(each, paragraphs)]
    shapes = set(map(_shape, models))
    listings = {_shape(each) for each in models if _has_linked_title(list(_content(each, paragraphs)))}
    bodies = {each.getparent() for each in chosen if each.tag == "p" and _is_prose(each)}
    found: set[HtmlElement] = set()
    for section in page.iter("article", "section", "div"):
        is_beside = _shape(section) in shapes or (section.tag != "article" and section.getparent() in bodies)
        if section in taken or not is_beside or _is_comments(section) or _is_promotion(section):
            continue
        inside = list(_content(section, paragraphs))
        prose = sum(len(each.text_content()) for each in inside if _is_prose(each))
        is_teaser = _has_linked_title(inside) and prose < 400 and _shape(section) not in listings
        if is_teaser or any(map(_is_link, section.iterancestors("a"))):
            continue
        is_prose = prose > 0.4 * sum(len(each.text_content()) for each in inside)
        is_own_list = section.tag == "section" and len(inside) > 1 and section.find(".//a") is None
        if (is_prose or is_own_list) and (section.tag == "article" or _is_titled(section, paragraphs)):
            found.update(inside)
    return found


def _other_chunks(paragraphs: Sequence[HtmlElement], chosen: set[HtmlElement]) -> set[HtmlElement]:
    """Advertisements may cut an article into boxes of one class, of which trafilatura takes the first."""
    prose = [each for each in paragraphs if each.tag == "p" and _is_prose(each)]
    sizes: Counter[tuple[object, ...]] = Counter()
    for each in prose:
        sizes[_path(each)] += len(each.text_content()) * (each in chosen)
    main = max(sizes, key=sizes.__getitem__, default=None)
    boxed = (each for each in prose if each.getparent().get("class") and _path(each) == main)
    return set(boxed) if sizes.total() else set()


def _path(paragraph: HtmlElement) -> tuple[object, ...]:
    boxes = ((each.tag, each.get("class"), each.get("id")) for each in paragraph.iterancestors())
    return paragraph.get("class"), *boxes


def _shape(section: HtmlElement) -> tuple[object, ...]:
    """Sections are alike if they are siblings of one tag, or each has such a wrapper."""
    parent = section.getparent()
    is_wrapped = parent is not None and len(parent) == 1
    return _shape(parent) if is_wrapped else parent, section.tag


def _content(element: HtmlElement, paragraphs: set[HtmlElement]) -> Iterator[HtmlElement]:
    for child in element:
        if child.tag in _FURNITURE or _is_comments(child):
            continue
        yield from [child] if child in paragraphs else _content(child, paragraphs)


def _is_comments(element: HtmlElement) -> bool:
    return _COMMENTS.search(f"{element.get('id')} {element.get('class')}") is not None


def _is_promotion(box: HtmlElement) -> bool:
    """An id is often made from the heading, so only the classes count."""
    return box.find(".//input") is not None or _PROMOTION.search(box.get("class", "")) is not None


def _is_titled(section: HtmlElement, paragraphs: set[HtmlElement]) -> bool:
    """A `div` is mere layout unless it has a name and a heading of its own."""
    first = next(_content(section, paragraphs), section)
    is_named = (
        section.tag == "div"
        and bool(section.get("id") or section.get("class"))
        and first.getparent() is section
    )
    return first.tag in HEADINGS and (is_named or section.tag in ("article", "section"))


def _has_linked_title(inside: Sequence[HtmlElement]) -> bool:
    """As a teaser has, and each entry on a blog's front page."""
    return any(each.tag in HEADINGS and _is_link(each) for each in inside[:2])


def _is_prose(paragraph: HtmlElement) -> bool:
    text = paragraph.text_content().strip()
    return is_closed(text) and not text.endswith(("…", "...", "…]")) and not _is_link(paragraph)


def _is_link(element: HtmlElement) -> bool:
    links = (link for link in element.iter("a") if not link.get("href", "#").startswith("#"))
    linked = sum(len(link.text_content().strip()) for link in links)
    return linked > 0.7 * len(element.text_content().strip())


def _between(paragraphs: Sequence[HtmlElement], chosen: set[HtmlElement]) -> set[HtmlElement]:
    """A chosen list's or table's other parts, and plain siblings between chosen paragraphs."""
    found = set()
    wholes = {next(each.iterancestors("table", "ol", "dl"), None) for each in chosen if each.tag != "p"}
    for paragraph in paragraphs:
        if paragraph.tag in ("td", "th", "li", "dt", "dd", "caption") and not _is_link(paragraph):
            whole = next(paragraph.iterancestors("table", "ol", "dl"), None)
            if whole is not None and whole in wholes and whole.find(".//table") is None:
                found.add(paragraph)
    bodies = {each.getparent() for each in chosen}
    runs = [(is_chosen, list(run)) for is_chosen, run in groupby(paragraphs, chosen.__contains__)]
    for (_, before), (is_chosen, run), (_, after) in zip(runs, runs[1:], runs[2:], strict=False):
        around = set(before[-1].iterancestors())
        body = next(each for each in after[0].iterancestors() if each in around)
        if body in bodies and not is_chosen:
            plain = (each for each in run if each.tag in ("p", *HEADINGS) and _stands_in(each, body))
            found.update(filter(_is_prose, plain))
    return found


def _stands_in(paragraph: HtmlElement, body: HtmlElement) -> bool:
    """Directly, or in a box that holds nothing but paragraphs, and more than `Share this article.`"""
    box = paragraph.getparent()
    if box is body:
        return True
    is_plain = (
        box.getparent() is body and box.tag in ("div", "section") and all(each.tag == "p" for each in box)
    )
    return is_plain and len(box.text_content().split()) > 6 and not _is_promotion(box)

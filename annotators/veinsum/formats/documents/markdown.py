"""Markdown, as CommonMark with tables, struck text and footnotes."""

import re
from collections.abc import Sequence

from cassis import Cas
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from veinsum.core.cas import WORD_JOINER, check_size, xml_safe
from veinsum.core.errors import VeinsumError
from veinsum.formats.documents.blocks import Block, join_blocks
from veinsum.formats.documents.html.visible import visible_page
from veinsum.formats.documents.html.walk import Walk
from veinsum.storage.decoding import unix_line_ends

MAX_LEVELS = 50
"""Of lists. The parser counts two for each, and drops what lies deeper."""

_FRONT_MATTER = re.compile(r"\s*--- *\n\w[\w-]*:.*?\n(?:---|\.\.\.)\s*\n", re.DOTALL)
_TITLE = re.compile(r"""^title: *["']?(.*?)["']? *$""", re.MULTILINE)
_START_TAG = re.compile(r"<(?!br\b|img\b|wbr\b|input\b|hr\b|p\b|li\b|a\b)(\w+)[^>]*(?<!/)>", re.IGNORECASE)
_ANCHOR = re.compile(r"\s*\{#[\w:.-]+\}$")


def read_markdown(text: str) -> Cas:
    """The text as a reader sees it, without markup, link addresses or images."""
    check_size(len(text))
    text, blocks = xml_safe(text).replace(WORD_JOINER, "").replace("\u00a0", " "), []
    text = unix_line_ends(text)
    if front := _FRONT_MATTER.match(text, 0, 10_000):
        blocks += [Block(title, "heading") for title in _TITLE.findall(front[0])]
        text = text[front.end() :]
    parser = MarkdownIt("commonmark", {"maxNesting": 2 * MAX_LEVELS + 2}).enable(["table", "strikethrough"])
    parser.use(footnote_plugin, always_match_refs=True)
    notes: dict[str, object] = {}
    tokens = parser.parse(text, notes)
    for token in tokens:
        _prepare(token)
    blocks += Walk().read(visible_page(parser.renderer.render(tokens, parser.options, notes)))
    for block in blocks:
        if block.kind == "heading":
            block.text = _ANCHOR.sub("", block.text)
    return join_blocks(blocks)


def _prepare(token: Token) -> None:
    if token.level > 2 * MAX_LEVELS and token.nesting > 0:
        raise VeinsumError(
            f"lists or quotations are nested over the limit of {MAX_LEVELS} levels; flatten them"
        )
    if token.type == "ordered_list_open":
        token.attrSet("data-delimiter", token.markup)
    _keep_lone_tags(token.children or ())


def _keep_lone_tags(tokens: Sequence[Token]) -> None:
    """A tag that its paragraph never closes is a word, as in `List<String>` or `the <title> element`."""
    closed = {token.content[2:-1].strip().lower() for token in tokens if token.content.startswith("</")}
    for token in tokens:
        tag = _START_TAG.fullmatch(token.content) if token.type == "html_inline" else None
        if tag and tag[1].lower() not in closed:
            token.type = "text"

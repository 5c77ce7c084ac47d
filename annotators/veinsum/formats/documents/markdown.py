"""Markdown, as CommonMark with tables."""

import re
from collections.abc import Iterator, Sequence

from cassis import Cas
from markdown_it import MarkdownIt
from markdown_it.token import Token

from veinsum.core.cas import check_size, xml_safe
from veinsum.formats.documents.blocks import Block, join_blocks, table_block

_FRONT_MATTER = re.compile(r"---\r?\n\w[\w-]*:.*?\n(?:---|\.\.\.)\s*\n", re.DOTALL)
_TITLE = re.compile(r"""^title: *["']?(.*?)["']?\r?$""", re.MULTILINE)
_MARKUP = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style)\b.*?(?:</\1>|\Z)|<[^<>]*>", re.DOTALL)
_FOOTNOTE = re.compile(r"\[\^[\w-]{1,30}\]")


def read_markdown(text: str) -> Cas:
    """The text as a reader sees it, without markup, link addresses or images."""
    check_size(len(text))
    text, blocks = xml_safe(text).replace("\u00a0", " "), []
    if front := _FRONT_MATTER.match(text, 0, 10_000):
        blocks += [Block(title, "heading") for title in _TITLE.findall(front[0])]
        text = text[front.end() :]
    return join_blocks([*blocks, *_blocks(MarkdownIt("commonmark").enable("table").parse(text))])


def _blocks(tokens: Sequence[Token]) -> Iterator[Block]:
    inside: list[str] = []
    rows: list[list[str]] = []
    for token in tokens:
        if token.nesting > 0:
            inside.append(token.tag)
            if token.tag == "tr":
                rows.append([])
        elif token.nesting < 0:
            if inside.pop() == "table":
                yield table_block(rows)
                rows = []
        elif token.tag == "code":
            yield Block(token.content, "code")
        elif token.type == "html_block":
            yield Block(_MARKUP.sub(" ", token.content))
        elif token.type == "inline":
            text = "".join(map(_visible, token.children or ()))
            if "table" in inside:
                rows[-1].append(text)
            elif (note := _FOOTNOTE.match(text)) and text.startswith(":", note.end()):
                yield Block(text, "reference")
            else:
                kind = "heading" if inside[-1].startswith("h") else "item" if "li" in inside else ""
                yield Block(_FOOTNOTE.sub("", text), kind)


def _visible(token: Token) -> str:
    if token.type in ("text", "code_inline"):
        return token.content
    return " " if token.tag == "br" or token.content.startswith("<br") else ""

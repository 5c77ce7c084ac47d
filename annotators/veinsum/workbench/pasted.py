"""Pasted text has no file name to tell its format, so its markup must."""

import re
from typing import Literal

from cassis import Cas

from veinsum.formats.files import read_cas

PastedFormat = Literal["text", "markdown", "html"]

_OPENS_WITH_TAG = re.compile(r"\s*<(?:!doctype|!--|\?xml|[a-z][a-z\d]*[\s>])", re.IGNORECASE)
_BLOCK_END = re.compile(r"</(?:p|div|li|h[1-6]|td|article|section|body)>|<br ?/?>", re.IGNORECASE)
_INLINE = re.compile(r"<(a|b|i|em|strong|span)\b[^<>]{0,500}>[^<>]{1,500}</\1>", re.IGNORECASE)
_MARKDOWN = re.compile(
    r"^#{1,6} +\S|^```|^\|? ?:?-{3,}:? ?\||\S\n={3,}$"
    r"|\[[^\[\]\n]{1,200}\]\((?:https?:|mailto:|[#/.]|[\w/-]{1,200}\.\w)[^\s()]{0,500}[) ]"
    r"|(?<![\w*])\*\*\w[^*\n]{0,200}\*\*(?![\w*])",
    re.MULTILINE,
)


def read_pasted(text: str, format: PastedFormat | None = None) -> str | Cas:
    """Markup is read as the same file would be. Plain text stays as it is."""
    text = text.replace("\r\n", "\n")  # a form sends its line ends so
    suffix = {"text": "", "markdown": "md", "html": "html"}[format or _format_of(text)]
    return read_cas(text.encode(errors="replace"), f"pasted.{suffix}", encoding="utf-8") if suffix else text


def _format_of(text: str) -> PastedFormat:
    block_ends = len(_BLOCK_END.findall(text))
    if block_ends and _OPENS_WITH_TAG.match(text) and not re.search(r"\n\n#{1,6} \S", text):
        return "html"
    if _MARKDOWN.search(text):
        return "markdown"
    return "html" if block_ends > 1 else "markdown" if _INLINE.search(text) else "text"

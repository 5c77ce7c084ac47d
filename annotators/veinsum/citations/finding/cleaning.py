"""The text of papers that went through OCR and several conversions, made plain."""

import html
import re

from ftfy import fix_encoding

from veinsum.core.cas import xml_safe
from veinsum.core.spelling import clean_word

_ENTITY = re.compile(r"&(?:amp;)*(#?\w+;)")


def plain_text(text: str) -> str:
    """One line, without mojibake or entities, however many times they were escaped."""
    text = _ENTITY.sub(lambda entity: html.unescape("&" + entity[1]), text)
    if not text.isascii():
        text = " ".join(map(clean_word, fix_encoding(text).split()))
    return " ".join(xml_safe(text).split())

"""XML from anywhere, parsed within limits. Entities are never expanded and nothing is fetched."""

import re

from lxml import etree

from veinsum.core.errors import VeinsumError

MAX_BYTES = 500_000_000
"""XMI with every layer takes about a hundred times the room of its text."""
MAX_DEPTH = 256

_TOO_DEEP = etree.XPath("/*" * (MAX_DEPTH + 1))


def parse_xml(data: bytes, name: str) -> etree._Element:
    """The root element, without comments or processing instructions. Elements have a `sourceline`."""
    if len(data) > MAX_BYTES:
        raise VeinsumError(f"{name}: over the limit of {MAX_BYTES:,} bytes for XML; split it into parts")
    _refuse_entities(data, name)
    try:
        root = etree.fromstring(data, etree.XMLParser(huge_tree=True, **_SAFE))
    except etree.XMLSyntaxError as error:
        cause = re.sub(r", line \d+, column \d+.*", "", error.msg or "no content", flags=re.DOTALL)
        if "depth" in cause:
            raise _too_deep(name, error.lineno) from None
        raise VeinsumError(
            f"{name}:{error.lineno or 1}: {' '.join(cause.split())}; correct the XML"
        ) from None
    if deep := _TOO_DEEP(root):
        raise _too_deep(name, deep[0].sourceline)
    return root


_SAFE = {"resolve_entities": False, "no_network": True, "remove_comments": True, "remove_pis": True}


def _too_deep(name: str, line: int | None) -> VeinsumError:
    return VeinsumError(f"{name}:{line or 1}: nested over the limit of {MAX_DEPTH} levels; flatten the XML")


def _refuse_entities(data: bytes, name: str) -> None:
    """libxml2 expands entities in attributes whatever it is told, so look at the declarations first."""
    parser = etree.XMLPullParser(["start"], recover=True, **_SAFE)
    for start in range(0, len(data), 256):
        parser.feed(data[start : start + 256])
        for _, root in parser.read_events():
            declarations = root.getroottree().docinfo.internalDTD
            if declarations is not None and declarations.entities():
                raise VeinsumError(f"{name}:1: entity declarations are not allowed; remove the DOCTYPE")
            return

"""Equations, in MathML or in Word's markup, as a line of text."""

import re

from lxml import etree

from veinsum.formats.documents.inline import subscript, superscript
from veinsum.formats.documents.package import local_name

_UNSEEN = ("annotation", "annotation-xml", "mphantom", "del", "moveFrom")
_SCRIPTS = {
    "msup": (superscript,),
    "mover": (superscript,),
    "sSup": (superscript,),
    "limUpp": (superscript,),
    "msub": (subscript,),
    "munder": (subscript,),
    "sSub": (subscript,),
    "limLow": (subscript,),
    "msubsup": (subscript, superscript),
    "munderover": (subscript, superscript),
    "sSubSup": (subscript, superscript),
}
_SEPARATORS = {
    "mtable": "; ",
    "mtr": " ",
    "m": "; ",
    "mr": " ",
    "eqArr": "; ",
    "func": " ",
    "oMathPara": "; ",
}
_TERM = re.compile(r"[\w.,√]*|\([^()]*\)")
_INVISIBLE_OPERATORS = re.compile("[\u2061-\u2064]")


def formula_text(element: etree._Element) -> str:
    name = local_name(element)
    if name in ("t", "mi", "mn", "mo", "mtext", "ms") or not len(element):
        return _INVISIBLE_OPERATORS.sub("", "".join(element.itertext()))
    children = [
        each for each in element if not local_name(each).endswith("Pr") and local_name(each) not in _UNSEEN
    ]
    parts = [formula_text(child) for child in children]
    if name in _SCRIPTS and parts:
        scripts = zip(_SCRIPTS[name], parts[1:], strict=False)
        return _term(parts[0]) + "".join(script(part.strip()) for script, part in scripts)
    if name in ("mfrac", "f"):
        return "/".join(map(_term, parts))
    if name == "msqrt":
        return "√" + _term("".join(parts))
    if name in ("mroot", "rad") and len(parts) == 2:
        degree, radicand = parts if name == "rad" else parts[::-1]
        return f"{superscript(degree)}√{_term(radicand)}"
    if name == "nary" and len(parts) == 3:
        return f"{_sign(element, 'chr', '∫')}{subscript(parts[0])}{superscript(parts[1])} {parts[2]}"
    if name in ("d", "mfenced"):
        opening = element.get("open", _sign(element, "begChr", "("))
        return opening + ", ".join(parts) + element.get("close", _sign(element, "endChr", ")"))
    return _SEPARATORS.get(name, "").join(parts)


def _term(text: str) -> str:
    text = text.strip()
    return text if len(text) < 2 or _TERM.fullmatch(text) else f"({text})"


def _sign(element: etree._Element, name: str, default: str) -> str:
    """A character that Word keeps among an element's properties."""
    found = element.find(f"{{*}}{local_name(element)}Pr/{{*}}{name}")
    return default if found is None else next(iter(found.values()), default)

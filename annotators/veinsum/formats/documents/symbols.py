"""Symbol fonts, which draw other characters than those that the file stores."""

_SYMBOL = (
    " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλµνοπθρστυϖωξψζ{|}∼"
    + " " * 33
    + "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…  ↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑"
    + " " * 11
    + "⟩∫"
)
_FONTS = {
    "symbol": dict(enumerate(_SYMBOL, 0x20)),
    "wingdings": dict(
        zip(b"JLlnoq\xa7\xa8\xd8\xdf\xe0\xe8\xfb\xfc\xfd\xfe", "☺☹●■□□▪☐➢←→→✗✓☒☑", strict=True)
    ),
}
_PRIVATE_USE = 0xF000
"""Word adds it to such a font's codes."""
_TABLES = {
    name: {code + shift: sign for code, sign in signs.items() for shift in (0, _PRIVATE_USE)}
    for name, signs in _FONTS.items()
}
_STRAY = {code: sign for code, sign in _TABLES["symbol"].items() if code > _PRIVATE_USE}


def drawn(text: str, font: str) -> str:
    """The characters that a reader sees, where this font sets the text."""
    table = _TABLES.get(font.lower().strip("'"))
    return text.translate(table or _STRAY) if table or not text.isascii() else text

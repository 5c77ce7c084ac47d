"""Which first words are the numbers of headings and items, and not an initial, a time or an amount."""

import re
from collections.abc import Sequence
from dataclasses import replace

from veinsum.core.document import Paragraph
from veinsum.core.structure import Label, counter_readings, labels
from veinsum.preprocess.layout.cues import cue, folded

_BARE_NUMBER = re.compile(r"\d{1,2}(?= [^\W\d])")
_DOUBTFUL = re.compile(r"[^\W\d]+\.|.*\.(?:0\d|[2-9]\d)")
"""Such numbers count only in a series: `A. Smith` is a name, and `10.30` a time."""
_OPENING_QUOTES = "`\"“„«‘'"


def find_labels(contents: Sequence[str], paragraphs: Sequence[Paragraph]) -> list[Label | None]:
    """Each paragraph's label, read so that it goes on with an earlier one where it can."""
    readings = [
        _readings(content, paragraph) for content, paragraph in zip(contents, paragraphs, strict=True)
    ]
    found: list[Label | None] = [None] * len(contents)
    labelled = [index for index, each in enumerate(readings) if each]
    latest: dict[str, tuple[int, Label]] = {}
    for position, index in enumerate(labelled):
        following = readings[labelled[position + 1]] if position + 1 < len(labelled) else []
        continued = [each for each in readings[index] if each.style in latest]
        continued = [each for each in continued if each.follows(latest[each.style][1])]
        continued.sort(key=lambda each: -latest[each.style][0])
        led_on = [each for each in readings[index] if any(later.follows(each) for later in following)]
        label = next(iter(led_on + continued + readings[index]))
        if label in continued:
            earlier, earlier_label = latest[label.style]
            found[earlier] = earlier_label
        if label in continued or paragraphs[index].kind != "text" or _is_sure(label, contents[index]):
            found[index] = label
        latest[label.style] = index, label
    return found


def _readings(content: str, paragraph: Paragraph) -> list[Label]:
    if paragraph.kind not in ("heading", "item", "text"):
        return []
    content = content.lstrip("# ")
    if paragraph.kind == "heading" and (named := _named_label(content)):
        return [named]
    if paragraph.kind == "heading" and (bare := _BARE_NUMBER.match(content)):
        return [Label(bare[0], "1.", (int(bare[0]),))]
    if paragraph.kind == "text" and (article := _article_label(content)):
        return [article]
    if (quoted := content.lstrip(_OPENING_QUOTES)) != content:
        # The clauses that a law inserts into another are a list of their own.
        inserted = labels(quoted) if quoted.startswith("(") else []
        return [replace(each, printed="", style="“" + each.style) for each in inserted]
    return [each for each in labels(content) if each.value or paragraph.kind == "item"]


def _named_label(content: str) -> Label | None:
    """`Chapter IV.`, `Part Two`, `Art. 5` or `§ 12a`."""
    counter = r"(\d{1,4}|[ivxl]{1,6}|\w|<ordinals>)(?:(?:\.\d+)+|[a-zа-яα-ω΄ʹ'’])?"
    found = cue(rf"(<sections>|§) ?(?<!\w){counter}[.:]?(?= |$)").match(folded(content[:40]))
    if found is None or (len(found[2]) == 1 and found[0].rstrip(".:")[-2:].isalpha()):
        return None
    printed = " ".join(content.split()[: len(found[0].split())]).removesuffix(":")
    readings = counter_readings(found[2])
    return Label(printed, found[1][:3], (readings[0][1] if readings else 1,))


def _article_label(content: str) -> Label | None:
    """`Art. 5.` before its text. After `Art. 5. (1)`, the next paragraph goes on with `(2)`."""
    named = _named_label(content)
    if named is None or not re.search(r"\d[^\W\d]?\.(?:\d+\.?)*$", named.printed):
        return None
    rest = content[len(named.printed) :].lstrip(" -–—")
    if inner := next((each for each in labels(rest) if each.value == (1,)), None):
        printed = content.removesuffix(rest) + inner.printed
        return replace(inner, printed=printed, opens_article=True)
    return replace(named, opens_article=True) if rest[:1].isupper() else None


def _is_sure(label: Label, content: str) -> bool:
    if label.opens_article or label.style.endswith((")", "]")):
        return True
    rest = content[len(label.printed) :].lstrip()
    return not _DOUBTFUL.fullmatch(label.printed) and not rest[:1].islower() and not rest[:1].isdigit()

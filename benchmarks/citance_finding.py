"""Measures the search for citances on real papers whose citations are marked.

python benchmarks/citance_finding.py FOLDER [--half 0|1] [--errors] [STYLE...]

FOLDER holds JATS files, such as allofplos/starter_corpus of github.com/PLOS/allofplos. Each paper is written
as HTML, as it was printed and with its markers reset in other styles. Every reference that has a title is
then looked up by that title. A citance is right if its sentence holds a marked citation of that reference.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

from lxml import etree

from veinsum.formats.citances import open_citing_paper

STYLES = ("printed", "parentheses", "superscript", "springer", "apa")
LEFT_OUT = ("fig", "table-wrap", "supplementary-material", "disp-formula", "boxed-text", "list", "object-id")
CITATION = "\ue000([^\ue001]*)\ue001([^\ue002]*)\ue002"
"""A marked citation in a paragraph's text: its references' ids, and its printed words."""
GROUP = re.compile(rf"\[?{CITATION}(?:[\]\[ ,;–-]{{0,5}}{CITATION})*\]?")


@dataclass
class Entry:
    number: int
    title: str
    names: list[tuple[str, str]]
    year: str
    source: str
    printed: str

    def marker(self, style: str) -> str:
        surnames, apa = [surname for surname, _ in self.names] or ["Anonymous"], style == "apa"
        authors = f"{surnames[0]} et al." if len(surnames) > 2 else (" & " if apa else " and ").join(surnames)
        return f"{authors}{',' * apa} {self.year}"

    def listed(self, style: str) -> str:
        if style == "springer":
            authors = ", ".join(f"{surname} {given}" for surname, given in self.names)
            return f"{authors} ({self.year}) {self.title.rstrip('.')}. {self.source}"
        if style == "apa":
            names = [f"{surname}, {'. '.join(filter(str.isupper, given))}." for surname, given in self.names]
            authors = ", & ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
            return f"{authors} ({self.year}). {self.title.rstrip('.')}. {self.source}."
        return f"{self.number}. {self.printed}"


def words(element: etree._Element | None) -> str:
    return "" if element is None else " ".join("".join(element.itertext()).split())


def read_entries(article: etree._Element) -> dict[str, Entry]:
    entries = {}
    for number, ref in enumerate(article.iterfind("back//ref"), 1):
        names = [(words(name.find("surname")), words(name.find("given-names"))) for name in ref.iter("name")]
        title, year, source = (words(ref.find(f".//{tag}")) for tag in ("article-title", "year", "source"))
        entry = Entry(number, title, names, year[:4], source, "")
        mixed = ref.find("mixed-citation")
        for surname in ref.iter("surname"):
            surname.tail = " "
        entry.printed = words(mixed) or entry.listed("springer")
        entries[ref.get("id")] = entry
    namesakes: dict[str, list[Entry]] = {}
    for entry in entries.values():
        namesakes.setdefault(entry.marker("apa"), []).append(entry)
    for same in (same for same in namesakes.values() if len(same) > 1):
        for letter, entry in zip("abcdefgh", same, strict=False):
            entry.year += letter
    return entries


def paragraphs(article: etree._Element) -> Iterator[str]:
    """The body's paragraphs, with their citations and their raised text marked."""
    for xref in article.iterfind("body//xref[@ref-type='bibr']"):
        xref.text, xref[:] = f"\ue000{xref.get('rid')}\ue001{words(xref)}\ue002", []
    for raised in article.iterfind("body//sup"):
        raised.text, raised[:] = f"\ue003{words(raised)}\ue004", []
    etree.strip_elements(article, *LEFT_OUT, with_tail=False)
    return (words(paragraph) for paragraph in article.iterfind("body//p"))


def cited(group: str, entries: dict[str, Entry]) -> list[Entry]:
    """A dash between two citations stands for those between them too."""
    numbers: list[int] = []
    for before, ids, printed in re.findall(f"([^\ue000\ue002]*){CITATION}", group):
        own = [entries[each].number for each in ids.split() if each in entries]
        if own and numbers and re.search("[–-]", before):
            numbers += range(numbers[-1], own[0])
        elif own and (span := re.fullmatch(r"\[?(\d+)[–-](\d+)\]?", printed)):
            numbers += range(int(span[1]), int(span[2]) + 1)
        numbers += own
    return [entry for entry in entries.values() if entry.number in numbers]


def restyled(group: str, works: list[Entry], style: str) -> str:
    printed = re.sub(CITATION, r"\2", group)
    if style == "printed":
        return printed
    if style in ("springer", "apa"):
        return f"({'; '.join(work.marker(style) for work in works)})"
    numbers = re.sub(r"[\[\] ]", "", printed)
    return f"({numbers})" if style == "parentheses" else f"\ue003{numbers}\ue004"


def as_html(text: str) -> str:
    return escape(text).replace("\ue003", "<sup>").replace("\ue004", "</sup>")


def letters(text: str) -> str:
    """A place is counted in letters of a to z, which no style of raised text changes."""
    return re.sub("[^a-z]+", "", text)


def score(path: Path, style: str, folder: Path, errors: bool) -> Counter[str]:
    article = etree.parse(path, etree.XMLParser(resolve_entities=False, no_network=True)).getroot()
    for entity in list(article.iter(etree.Entity)):
        entity.tail = {"lsqb": "[", "rsqb": "]", "ndash": "–"}.get(entity.name, " ") + (entity.tail or "")
    etree.strip_elements(article, etree.Entity, with_tail=False)
    entries, texts, gold, reached = read_entries(article), [], [], 0
    for paragraph in paragraphs(article):
        text, end = "", 0
        for group in GROUP.finditer(paragraph):
            if style != "printed" and re.search("[a-z]", re.sub(CITATION, r"\2", group[0])):
                return Counter()  # printed by author and year, within the sentences' grammar
            text, end, works = text + paragraph[end : group.start()], group.end(), cited(group[0], entries)
            text = text.rstrip() if style == "superscript" else text
            gold += [(work.number, reached + len(letters(text))) for work in works]
            text += restyled(group[0], works, style)
        texts.append(text + paragraph[end:])
        reached += len(letters(texts[-1]))
    if style == "superscript":
        texts = [re.sub("(\ue003[\\d,–-]+\ue004)([.,])", r"\2\1", text) for text in texts]
    body = "".join(f"<p>{as_html(text)}</p>" for text in texts)
    listed = "".join(f"<p>{escape(entry.listed(style))}</p>" for entry in entries.values())
    page = folder / "paper.html"
    page.write_text(
        f"<meta charset=utf-8><h1>A paper</h1>{body}<h2>References</h2>{listed}", encoding="utf-8"
    )
    paper, stream, counts = open_citing_paper(page), letters("".join(texts)), Counter[str]()
    for entry in (entry for entry in entries.values() if entry.title and entry.names and entry.year):
        found, citances = paper.citing(entry.title)
        places, begin, right = [place for number, place in gold if number == entry.number], 0, {}
        for sentence in found.sentences[1:]:
            own = letters(sentence.text)
            begin = max(stream.find(own[:40], max(begin - 20, 0)), 0) or begin
            end = begin + len(own)
            if any(begin < place <= end or place == begin == 0 for place in places):
                right[sentence.sid] = sentence.text
            begin = end
        ours = {citance.marker_offset: citance.text for citance in citances}
        counts.update(gold=len(right), found=len(ours), right=len(right.keys() & ours))
        for sid in right.keys() ^ ours if errors else ():
            verdict, text = ("missed", right[sid]) if sid in right else ("false", ours[sid])
            print(verdict, style, path.name, entry.number, entry.listed(style)[:150], text, sep=" | ")
    return counts + Counter(papers=bool(counts["gold"]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("styles", nargs="*", default=STYLES)
    parser.add_argument(
        "--half", type=int, choices=(0, 1), help="Every other paper, from the first or second."
    )
    parser.add_argument("--errors", action="store_true", help="Print each missed and false citance.")
    options = parser.parse_intermixed_args()
    paths = sorted(options.folder.glob("*.xml"))
    paths = paths if options.half is None else paths[options.half :: 2]
    with TemporaryDirectory() as folder:
        for style in options.styles:
            total = sum((score(path, style, Path(folder), options.errors) for path in paths), Counter[str]())
            print(
                f"{style}: {total['papers']} papers, {total['gold']} citances, "
                f"recall {total['right'] / total['gold']:.1%}, "
                f"precision {total['right'] / total['found']:.1%}",
                flush=True,
            )


if __name__ == "__main__":
    main()

"""The stand-alone XML of ATLAS D5.1: P, S, TOK or W, NP, DE, CLAUSE, MARKER, NODE and ROOT.

The paper gives the elements and their attributes. Their nesting follows its Table 1.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from lxml import etree

from veinsum.core.dependencies import is_acyclic, nest
from veinsum.core.document import Chain, Clause, Document, Marker, Name, NounPhrase, Paragraph, Span, Token
from veinsum.core.errors import VeinsumError
from veinsum.core.spelling import clean_word
from veinsum.core.tree import Tree, relation_class
from veinsum.formats.annotations.atlas_writer import SHADOWED_TAG, write_atlas
from veinsum.formats.annotations.token_lists import usual_spaces
from veinsum.storage.xml import parse_xml

__all__ = ["read_atlas", "write_atlas"]

_WORDS = ("TOK", "W")
_MADE_OF_WORDS = ("P", "S", "CLAUSE", "MARKER", "NP", "NE")
_FEATURES = {
    "NUMBER": ("Number", {"s": "Sing", "p": "Plur"}),
    "GENDER": ("Gender", {"m": "Masc", "f": "Fem", "n": "Neut"}),
    "PERSONTYPE": ("Person", {"1": "1", "2": "2", "3": "3"}),
}
"""The paper's attributes as UD features, with their values by first letter."""


@dataclass
class _AtlasElement(Span):
    tag: str
    attributes: dict[str, str]
    line: int

    def get(self, name: str) -> str:
        return self.attributes.get(name, "")


def read_atlas(data: bytes, name: str) -> Document:
    """A file of any stage. Names of elements and attributes may be in either case."""
    return _AtlasReader(parse_xml(data, name), name).document


def _tag(element: etree._Element) -> str:
    return element.tag.rpartition("}")[2].upper()


def _loose_text(element: etree._Element) -> str:
    return " ".join(" ".join(filter(None, [element.text, *(child.tail for child in element)])).split())


class _AtlasReader:
    def __init__(self, root: etree._Element, name: str) -> None:
        self.name = name
        self.elements: dict[str, list[_AtlasElement]] = {}
        self.document = document = Document("")
        self.read_words(root)
        document.language = next(iter(self.elements[_tag(root)])).get("LANGUAGE")
        document.sentences = [Span(each.start, each.stop) for each in self.spans("S")]
        document.names = [Name(each.start, each.stop, each.get("TYPE")) for each in self.spans("NE")]
        self.read_paragraphs()
        document.markers = [
            Marker(each.start, each.stop, each.get("NUC"), each.get("TYPE"), each.get("CONNECT"))
            for each in self.spans("MARKER")
        ]
        self.read_noun_phrases()
        self.read_clauses()
        self.read_tree()

    def error(self, element: _AtlasElement, problem: str) -> VeinsumError:
        return VeinsumError(f"{self.name}:{element.line}: {problem}; correct the <{element.tag}>")

    def spans(self, tag: str) -> list[_AtlasElement]:
        """The elements that cover words: those inside them, or those from FIRST to LAST where they cross."""
        for element in self.elements.get(tag, ()):
            if element.get("FIRST"):
                element.start = self.find(element, element.get("FIRST"), self.words)
                element.stop = self.find(element, element.get("LAST"), self.words) + 1
        found = [each for each in self.elements.get(tag, ()) if each.start < each.stop]
        return sorted(found, key=lambda each: (each.start, -each.stop))

    def numbered(self, elements: list[_AtlasElement]) -> dict[str, int]:
        numbers: dict[str, int] = {}
        for index, element in enumerate(elements):
            if element.get("ID") and numbers.setdefault(element.get("ID"), index) != index:
                raise self.error(element, f"the ID '{element.get('ID')}' is used twice")
        return numbers

    def find(self, element: _AtlasElement, identifier: str, numbers: dict[str, int]) -> int:
        if identifier not in numbers:
            raise self.error(element, f"nothing of the right kind has the ID '{identifier}'")
        return numbers[identifier]

    def read_words(self, root: etree._Element) -> None:
        words: list[_AtlasElement] = []
        forms, open_elements = [], []
        for event, element in etree.iterwalk(root, ("start", "end")):
            if event == "start":
                attributes = {key.upper(): value for key, value in element.items()}
                found = _AtlasElement(len(words), len(words), _tag(element), attributes, element.sourceline)
                self.elements.setdefault(found.tag, []).append(found)
                open_elements.append(found)
                if found.tag in _WORDS:
                    if not (form := (element.text or "").strip()):
                        raise self.error(found, "the word has no text")
                    words.append(found)
                    forms.append(form)
                elif found.tag in _MADE_OF_WORDS and (loose := _loose_text(element)):
                    raise self.error(found, f"the text '{loose[:30]}' is in no <TOK> or <W>")
            else:
                open_elements.pop().stop = len(words)
        if not words:
            raise VeinsumError(f"{self.name}: no <TOK> or <W> in it; give an XML file of the ATLAS chain")
        self.words = self.numbered(words)
        parts: list[str] = []
        length = 0
        for word, form, space in zip(words, forms, self.spaces(words, forms), strict=True):
            parts += (space, form)
            length += len(space) + len(form)
            self.document.tokens.append(self.token(word, form, length))
        self.document.text = "".join(parts) + self.elements[_tag(root)][0].get("AFTER")
        if not is_acyclic(self.document.tokens, range(len(words))):
            raise VeinsumError(f"{self.name}: the HEADIDs of its words form a cycle; correct or remove them")

    def spaces(self, words: list[_AtlasElement], forms: list[str]) -> Iterator[str]:
        """What stands before each word. The paper's files do not say, so they get the usual spacing."""
        paragraph_starts = {each.start for each in self.elements.get("P", ())}
        for word, usual in zip(words, usual_spaces(forms, paragraph_starts), strict=True):
            yield word.attributes.get("BEFORE", usual)

    def token(self, word: _AtlasElement, form: str, end: int) -> Token:
        features = (
            f"{feature}={values[initial]}"
            for name, (feature, values) in _FEATURES.items()
            if (initial := word.get(name)[:1].lower()) in values
        )
        tag, universal = word.get("MSD") or word.get("POS"), word.get("UPOS")
        morph = [word.get("FEATS")] if word.get("FEATS") else sorted(features)
        if word.get("MSD") and word.get("POS"):
            morph.append(f"{SHADOWED_TAG}={word.get('POS')}")
        return Token(
            end - len(form),
            end,
            clean_word(form),
            universal,
            "" if tag == universal else tag,
            word.get("LEMMA"),
            "|".join(morph),
            self.find(word, word.get("HEADID"), self.words) if word.get("HEADID") else -1,
            word.get("DEPREL"),
        )

    def read_paragraphs(self) -> None:
        elements = self.spans("P")
        numbers = self.numbered(elements)
        for each in elements:
            counts = each.get("LEVEL"), each.get("PAGE")
            paragraph = Paragraph(*self.document.offsets(each), each.get("KIND") or "text")
            paragraph.level, paragraph.page = (int(n[:9]) if n.isdecimal() else 0 for n in counts)
            paragraph.number, paragraph.time = each.get("NUMBER"), each.get("TIME")
            paragraph.part, paragraph.speaker = each.get("PART"), each.get("SPEAKER")
            paragraph.parent = numbers.get(each.get("PARENT"), -1)
            self.document.paragraphs.append(paragraph)

    def read_noun_phrases(self) -> None:
        elements, phrases = self.spans("NP"), self.document.noun_phrases
        for each in elements:
            head = self.find(each, each.get("HEADID"), self.words) if each.get("HEADID") else each.stop - 1
            if head not in each.indices:
                raise self.error(each, "its head is not one of its words")
            phrases.append(NounPhrase(each.start, each.stop, head, zero=each.get("ZERO") == "true"))
        nest(phrases)
        numbers = self.numbered(elements)
        mentions: dict[str, set[int]] = {}
        for index, each in enumerate(elements):
            if each.get("REF"):
                mentions.setdefault(each.get("REF"), set()).add(index)
        for entity in self.elements.get("DE", ()):
            listed = {
                self.find(entity, each, numbers) for each in re.findall(r"[^\s,;]+", entity.get("RELIST"))
            }
            if members := sorted(listed | mentions.pop(entity.get("ID"), set())):
                facts = (entity.get(name) for name in ("NAME", "GENDER", "NUMBER", "CLASS"))
                self.document.chains.append(Chain(members, *facts))
        self.document.chains += [Chain(sorted(members)) for members in mentions.values()]
        self.document.chains.sort(key=lambda chain: chain.mentions)

    def read_clauses(self) -> None:
        """Words between clauses join the clause before them, and a clause around another is cut in two."""
        document, elements = self.document, self.spans("CLAUSE")
        if not elements:
            return
        numbers, owners = self.numbered(elements), document.owners(elements)
        firsts = list(range(len(elements)))
        for index, each in enumerate(elements):
            if each.get("CONTINUE"):
                earlier, later = sorted((index, self.find(each, each.get("CONTINUE"), numbers)))
                firsts[later] = firsts[earlier]
        first_parts: dict[int, int] = {}
        self.leaves: dict[str, int] = {}
        for sentence in document.sentences or [Span(0, len(owners))]:
            current = None
            owner = next((owners[index] for index in sentence.indices if owners[index] >= 0), -1)
            for index in sentence.indices:
                owner = owners[index] if owners[index] >= 0 else owner
                if owner != current:
                    current, number = owner, len(document.clauses)
                    first = first_parts.setdefault(firsts[owner], number) if owner >= 0 else number
                    document.clauses.append(Clause(index, index, first if first != number else -1))
                    self.leaves.setdefault(elements[owner].get("ID") if owner >= 0 else "", number)
                document.clauses[-1].stop = index + 1

    def read_tree(self) -> None:
        nodes = [*self.elements.get("NODE", ()), *(e for e in self.elements.get("ROOT", ()) if e.get("ID"))]
        if not nodes:
            return
        if not self.document.clauses:
            raise self.error(nodes[0], "there is a tree but no <CLAUSE>")
        ranges = {name: (clause, clause) for name, clause in self.leaves.items()}
        inner: dict[str, _AtlasElement] = {}
        for node in nodes:
            if node.get("LEFT") or node.get("RIGHT"):
                inner[node.get("ID")] = node
            else:
                clause = node.get("HEAD").strip() or node.get("ID")
                ranges[node.get("ID")] = (self.find(node, clause, self.leaves),) * 2
        pending = list(inner)
        while pending:
            node = inner[pending[-1]]
            children = node.get("LEFT"), node.get("RIGHT")
            waiting = next((child for child in children if child not in ranges), None)
            if waiting is None:
                ranges[pending.pop()] = ranges[children[0]][0], ranges[children[1]][1]
            elif waiting in inner and len(pending) <= 2 * len(inner):
                pending.append(waiting)
            else:
                raise self.error(node, f"its child '{waiting}' is missing, or is its own ancestor")
        try:
            joins = [
                (*ranges[name], node.get("NUC").upper(), relation_class(node.get("RELATION")))
                for name, node in inner.items()
            ]
            self.document.tree = Tree(len(self.document.clauses), joins)
        except ValueError as error:
            raise self.error(nodes[-1], str(error)) from None

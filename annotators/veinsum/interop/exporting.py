"""From our layers to another type system's. What the CAS has of theirs is kept, and only completed."""

from itertools import pairwise
from typing import Any

from cassis import Cas

from veinsum.core import cas as uima
from veinsum.core.cas import Annotation, select
from veinsum.core.document import Span, Token
from veinsum.core.reading import read_document
from veinsum.interop.importing import HTML_TAGS, ZERO
from veinsum.interop.mapping import TokenMapping, TypeMapping, follow

_MENTION_KINDS = {"PRON": "PRONOMINAL", "DET": "PRONOMINAL", "PROPN": "PROPER"}


class Exporter:
    """Each public method converts one layer, unless the view has theirs already."""

    def __init__(self, view: Cas, mapping: TypeMapping) -> None:
        self.view, self.mapping, self.document = view, mapping, read_document(view)
        self.labels: dict[tuple[str, str], Annotation] = {}

    def _lacks(self, *type_names: str) -> bool:
        """Whether the CAS has a place for the layer, whose plainest type is the last, and nothing in it."""
        return bool(self._declared(type_names[-1])) and not any(
            uima.has_layer(self.view, name) for name in type_names
        )

    def _declared(self, *type_names: str | None) -> str:
        """The first of some types that the CAS has. One from Java has those of its class path alone."""
        return next((name for name in type_names if name and uima.has_type(self.view.typesystem, name)), "")

    def _add(self, type_name: str, offsets: tuple[int, int] | None, values: dict[str, Any]) -> Annotation:
        structure = self.view.typesystem.get_type(type_name)()
        if offsets and hasattr(structure, "begin"):
            structure.begin, structure.end = offsets
        for name, value in values.items():
            _fill(structure, name, value)
        self.view.add(structure)
        return structure

    def _add_over(self, type_name: str, span: Span, values: dict[str, Any]) -> Annotation:
        return self._add(type_name, self.document.offsets(span), values)

    def _label(self, type_name: str, text: str = "") -> Annotation:
        """A structure without offsets is shared by all that bear it."""
        if (type_name, text) not in self.labels:
            self.labels[type_name, text] = self._add(type_name, None, {})
        return self.labels[type_name, text]

    def paragraphs(self) -> None:
        types = self.mapping.paragraphs
        if "text" in types and self._lacks(*types.values(), types["text"]):
            for each in self.document.paragraphs:
                tag = (
                    f"h{min(each.level or 1, 6)}" if each.kind == "heading" else HTML_TAGS.get(each.kind, "p")
                )
                type_name = self._declared(types.get(each.kind), types["text"])
                self._add(type_name, (each.begin, each.end), {self.mapping.paragraph_tag: tag})

    def sentences(self) -> None:
        if self.mapping.sentence and self._lacks(self.mapping.sentence):
            for each in select(self.view, uima.SENTENCE):
                self._add(self.mapping.sentence, (each.begin, each.end), {})

    def tokens(self) -> None:
        if not (mapping := self.mapping.token) or not self._declared(mapping.type):
            return
        theirs = {(each.begin, each.end): each for each in reversed(select(self.view, mapping.type))}
        tokens = self.document.tokens
        words = [
            theirs.get((t.begin, t.end)) if theirs else self._add(mapping.type, (t.begin, t.end), {})
            for t in tokens
        ]
        # A tool may index its tags without linking them to the tokens, and they must not be doubled.
        taken = {name for name, types in mapping.holders.items() if not self._lacks(types[-1])}
        for token, word in zip(tokens, words, strict=True):
            if word is not None:
                self._describe(word, token, mapping, taken)
        arcs = self.mapping.dependency
        if arcs and self._lacks(arcs.type) and all(word is not None for word in words):
            for token, word in zip(tokens, words, strict=True):
                if token.relation:
                    governor = words[token.head] if token.head >= 0 else word
                    values = {arcs.governor: governor, arcs.dependent: word, arcs.relation: token.relation}
                    subtype = arcs.subtypes.get(token.relation, arcs.subtypes.get(token.role))
                    type_name = self._declared(subtype if token.head >= 0 else arcs.root_type, arcs.type)
                    self._add(type_name, (token.begin, token.end), values | arcs.fixed)

    def _describe(self, word: Annotation, token: Token, mapping: TokenMapping, taken: set[str]) -> None:
        tag = token.xpos or token.pos
        layers = (
            (mapping.lemma, token.lemma),
            (mapping.xpos, tag),
            (mapping.pos, token.pos),
            (mapping.morph, token.morph),
        )
        values = {path: value for paths, value in layers for path in paths}
        values |= {path: token.features.get(feature, "") for feature, path in mapping.features.items()}
        made: dict[str, Annotation] = {}
        for path, value in values.items():
            name, _, inner = path.partition(".")
            if not value or not word.type.get_feature(name):
                continue
            if name not in mapping.holders:
                _fill(word, name, value)
            elif name not in made and name not in taken and follow(word, name) is None:
                made[name] = self._holder(mapping.holders[name], token, value)
                setattr(word, name, made[name])
            if name in made:
                _fill(made[name], inner, value)

    def _holder(self, templates: list[str], token: Token, value: str) -> Annotation:
        assert self.mapping.token
        tags = (token.xpos, self.mapping.token.tag_spellings.get(token.pos, token.pos))
        names = (template.replace("{tag}", tag) for template in templates for tag in tags)
        name = self._declared(*names)
        if not self.view.typesystem.get_type(name).get_feature("begin"):
            return self._label(name, value)
        return self._add(name, (token.begin, token.end), {})

    def names(self) -> None:
        if (mapping := self.mapping.names) and self._lacks(mapping.type):
            for name in self.document.names:
                type_name = self._declared(mapping.subtypes.get(name.category), mapping.type)
                self._add_over(type_name, name, {mapping.value: name.category})

    def noun_phrases(self) -> None:
        mapping = self.mapping.noun_phrase
        phrases = {index: each for index, each in enumerate(self.document.noun_phrases) if not each.zero}
        if not mapping or not phrases or not self._lacks(mapping.type):
            return
        label = self._declared(mapping.label_type) and self._label(mapping.label_type)
        values = {mapping.label: (label or None) if mapping.label_type else "NP"}
        added = {
            i: self._add_over(self._declared(mapping.subtype, mapping.type), each, values)
            for i, each in phrases.items()
        }
        children: dict[int, list[Annotation]] = {}
        for index, phrase in phrases.items():
            if phrase.parent in added:
                _fill(added[index], mapping.parent, added[phrase.parent])
                children.setdefault(phrase.parent, []).append(added[index])
        for parent, members in children.items():
            _fill(added[parent], mapping.children, uima.array(self.view, members))

    def chains(self) -> None:
        """Entities that are mentioned once are left out, as coreference tools do."""
        document, mapping = self.document, self.mapping.chain
        if not mapping or not self._lacks(mapping.type):
            return
        for chain in (chain for chain in document.chains if len(chain.mentions) > 1):
            links = []
            for phrase in (document.noun_phrases[index] for index in chain.mentions):
                kind = (
                    ZERO if phrase.zero else _MENTION_KINDS.get(document.tokens[phrase.head].pos, "NOMINAL")
                )
                links.append(self._add_over(mapping.link_type, phrase, {mapping.kind: kind}))
            for link, following in pairwise(links):
                _fill(link, mapping.next, following)
            self._add_over(mapping.type, document.noun_phrases[chain.mentions[0]], {mapping.first: links[0]})

    def tree(self) -> None:
        document, tree, mapping = self.document, self.document.tree, self.mapping.tree
        if not mapping or not self._lacks(mapping.leaf_type):
            return
        added = [
            self._add_over(mapping.leaf_type, clause, {mapping.text: document.covered(clause)})
            for clause in document.clauses
        ]
        if tree is None:
            return
        for node in tree.nodes[tree.clause_count :]:
            left, right = added[node.left], added[node.right]
            values = {mapping.left: left, mapping.right: right, mapping.relation: node.relation or None}
            added.append(self._add(mapping.node_type, (left.begin, right.end), values))
        for index, annotation in enumerate(added):
            _fill(annotation, mapping.role, "N" if tree.is_nucleus(index) else "S")


def _fill(structure: Annotation, name: str, value: Any) -> None:
    """Set a feature that is unset. One that this version of the type lacks is passed over."""
    if structure.type.get_feature(name) and getattr(structure, name) is None:
        setattr(structure, name, value)

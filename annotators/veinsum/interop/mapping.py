"""A mapping file: which types and features of another type system answer to our layers."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationError, ValidationInfo

from veinsum.core.cas import Annotation
from veinsum.core.cassis_patches import attribute_name
from veinsum.core.errors import VeinsumError


def _in_package(name: str, info: ValidationInfo) -> str:
    package = (info.context or {}).get("package")
    return f"{package}.{name}" if package and name else name


TypeName = Annotated[str, AfterValidator(_in_package)]
FeaturePath = Annotated[str, AfterValidator(lambda path: ".".join(map(attribute_name, path.split("."))))]
"""A feature, or `holder.feature` for one of the structure that the feature `holder` points to."""


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class TokenMapping(_Section):
    type: TypeName
    supertype: TypeName = ""
    """Read instead of `type`, where tokens may be of a plainer type than we write."""
    lemma: list[FeaturePath] = []
    xpos: list[FeaturePath] = []
    pos: list[FeaturePath] = []
    morph: list[FeaturePath] = []
    features: dict[str, FeaturePath] = {}
    holders: dict[FeaturePath, list[TypeName]] = {}
    """The types to create for a holder; the first that the CAS has is taken. {tag} is the token's tag."""
    tag_spellings: dict[str, str] = {}


class DependencyMapping(_Section):
    type: TypeName
    root_type: TypeName = ""
    subtypes: dict[str, TypeName] = {}
    """By the relation, with or without its subtype."""
    governor: FeaturePath
    dependent: FeaturePath
    relation: FeaturePath
    fixed: dict[FeaturePath, str] = {}
    """Values that are written on every arc. An arc with another value is not read."""


class NameMapping(_Section):
    type: TypeName
    value: FeaturePath = ""
    subtypes: dict[str, TypeName] = {}


class NounPhraseMapping(_Section):
    type: TypeName
    subtype: TypeName = ""
    label: FeaturePath
    label_type: TypeName = ""
    """Where the label is a structure and not a string."""
    parent: FeaturePath = ""
    children: FeaturePath = ""


class ChainMapping(_Section):
    type: TypeName
    first: FeaturePath
    link_type: TypeName
    next: FeaturePath
    kind: FeaturePath = ""


class TreeMapping(_Section):
    leaf_type: TypeName
    node_type: TypeName
    left: FeaturePath
    right: FeaturePath
    role: FeaturePath
    relation: FeaturePath = ""
    text: FeaturePath = ""


class TypeMapping(_Section):
    types: Path
    package: str = ""
    paragraphs: dict[str, TypeName] = {}
    """By our kind, subtypes first."""
    paragraph_tag: FeaturePath = ""
    """The feature that holds a paragraph's HTML element, such as h2 or li."""
    sentence: TypeName = ""
    token: TokenMapping | None = None
    dependency: DependencyMapping | None = None
    names: NameMapping | None = None
    noun_phrase: NounPhraseMapping | None = None
    chain: ChainMapping | None = None
    tree: TreeMapping | None = None

    def foreign_types(self, layer: str) -> Iterator[str]:
        """The indexed types that stand for a layer, their subtypes apart."""
        if layer == "paragraphs":
            yield from self.paragraphs.values()
        if layer == "sentences" and self.sentence:
            yield self.sentence
        if layer == "tokens" and self.token:
            yield from (self.token.type, *(types[-1] for types in self.token.holders.values()))
        if layer == "tokens" and self.dependency:
            yield self.dependency.type
        if layer == "names" and self.names:
            yield self.names.type
        if layer == "noun_phrases" and self.noun_phrase:
            yield self.noun_phrase.type
        if layer == "chains" and self.chain:
            yield from (self.chain.type, self.chain.link_type)
        if layer == "tree" and self.tree:
            yield from (self.tree.leaf_type, self.tree.node_type)


@cache
def load_mapping(path: Path) -> TypeMapping:
    try:
        content = yaml.safe_load(path.read_bytes())
        content["types"] = path.parent / content["types"]
        mapping = TypeMapping.model_validate(content, context=content)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        raise VeinsumError(
            f"{path}: {'.'.join(map(str, error['loc']))}: {error['msg']}; correct it"
        ) from None
    except yaml.YAMLError, TypeError, KeyError:
        raise VeinsumError(f"{path}: not a mapping; write YAML with 'types', as in dkpro.yaml") from None
    if not mapping.types.is_file():
        raise VeinsumError(f"{path}: the type system {mapping.types} does not exist; correct 'types'")
    return mapping


def follow(structure: Annotation, path: str) -> Any:
    """The value at the end of a path, or None where a feature is unset or not declared."""
    for name in path.split("."):
        if structure is None or not hasattr(structure, "type") or not structure.type.get_feature(name):
            return None
        structure = getattr(structure, name)
    return None if getattr(structure, "xmiID", None) == 0 else structure


def text_at(structure: Annotation, *paths: str) -> str:
    """The first value that is set. A structure stands for the name of its type, as labels do."""
    for path in paths:
        if (value := follow(structure, path)) not in (None, "", "_"):
            return value.type.short_name if hasattr(value, "xmiID") else str(value)
    return ""

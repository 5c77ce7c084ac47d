"""UIMA JSON CAS through cassis, with the repairs that let any legal file pass through whole."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from typing import Any

from cassis import Cas, TypeSystem
from cassis.typesystem import TypeNotFoundError, array_type_name_for_type, is_primitive

from veinsum.core import cas as uima
from veinsum.core.cassis_patches import JsonReader, JsonWriter, attribute_name, check_features
from veinsum.core.errors import VeinsumError
from veinsum.formats.annotations.typesystem import known_typesystem, read_typesystem
from veinsum.formats.annotations.uima.loading import check_offsets, explained
from veinsum.pipeline.declarations import (
    TOP,
    FeatureDeclaration,
    TypeDeclaration,
    declarations_of,
    make_typesystem,
    undeclared,
)
from veinsum.storage.decoding import decode
from veinsum.storage.xml import MAX_BYTES

_CODE_UNITS = {"UTF-8": ("utf-8", 1), "UTF-32": ("utf-32-le", 4)}
"""What offsets may count besides UTF-16's units: each with its codec, and the bytes of one unit."""
_TYPE_USE = re.compile(r'"%TYPE"\s*:\s*"([^"\[]*)')
_KINDS = {
    "uima.cas.Boolean": (bool,),
    **{f"uima.cas.{name}": (int, float) for name in ("Float", "Double")},
    **{f"uima.cas.{name}": (int,) for name in ("Byte", "Short", "Integer", "Long")},
}


def read_uima_json(data: bytes, name: str, typesystem: Path | bytes | None = None) -> Cas:
    """The whole CAS, with the types that the file declares and those of a type system, if given."""
    if len(data) > MAX_BYTES:
        raise VeinsumError(f"{name}: over the limit of {MAX_BYTES:,} bytes for a CAS; split it into parts")
    text = decode(data, name)
    if '"%FEATURE_STRUCTURES"' not in text:
        raise VeinsumError(f"{name}: not a UIMA JSON CAS, having no %FEATURE_STRUCTURES; export it as one")
    given = read_typesystem(typesystem) if typesystem else None
    with explained(name, "UIMA JSON"):
        try:
            declared = _section(text, "%TYPES")
            types = _typesystem(declared, given) if declared else given
            cas = _load(text, types or known_typesystem(_TYPE_USE.findall(text)))
        except json.JSONDecodeError as error:
            raise VeinsumError(f"line {error.lineno}: {error.msg}; correct the JSON") from None
        except RecursionError:
            raise VeinsumError("the JSON is nested too deeply for a CAS; is it the right file?") from None
        check_offsets(cas)
    return cas


def _section(text: str, key: str) -> str:
    """A section as it is written. By their %TYPES, the files of a corpus share one type system."""
    if found := re.search(rf'"{key}"\s*:\s*', text):
        content, end = json.JSONDecoder().raw_decode(text, found.end())
        return text[found.end() : end] if content else ""
    return ""


def _in_utf16(text: str, typesystem: TypeSystem) -> str:
    """The file with its offsets in UTF-16 units, whatever its header says they count. cassis assumes that."""
    encoding = json.loads(_section(text, "%HEADER") or "{}").get("offset-encoding") or "UTF-16"
    if encoding == "UTF-16":
        return text
    if encoding not in _CODE_UNITS:
        raise VeinsumError(f"the offset-encoding {encoding!r:.40} is unknown; use UTF-8, UTF-16 or UTF-32")
    content = json.loads(text)
    listed = content["%FEATURE_STRUCTURES"]
    by_id = listed if isinstance(listed, dict) else {each["%ID"]: each for each in listed}
    sofas = {int(number): each for number, each in by_id.items() if each["%TYPE"] == "uima.cas.Sofa"}
    tables = {
        number: _utf16_offsets(sofa.get("sofaString") or "", encoding) for number, sofa in sofas.items()
    }
    for each in (each for each in by_id.values() if each.get("@sofa") in tables):
        if typesystem.is_instance_of(each["%TYPE"], "uima.tcas.Annotation"):
            for edge in each.keys() & {"begin", "end"}:
                if each[edge] not in tables[each["@sofa"]]:
                    raise VeinsumError(
                        f"the offset {each[edge]!r:.20} is at no character of the text in {encoding}; "
                        "correct it, or the header's offset-encoding"
                    )
                each[edge] = tables[each["@sofa"]][each[edge]]
    return json.dumps(content)


def _utf16_offsets(text: str, encoding: str) -> dict[int, int]:
    def offsets(codec: str, unit: int) -> Iterator[int]:
        return accumulate((len(each.encode(codec, "surrogatepass")) // unit for each in text), initial=0)

    uima.check_size(len(text))
    return dict(zip(offsets(*_CODE_UNITS[encoding]), offsets("utf-16-le", 2), strict=True))


@lru_cache(maxsize=8)
def _typesystem(section: str, given: TypeSystem | None) -> TypeSystem:
    declared = [
        TypeDeclaration(name, type_["%SUPER_TYPE"], dict(_features(type_)), type_.get("%DESCRIPTION", ""))
        for name, type_ in json.loads(section).items()
    ]
    return make_typesystem([*(declarations_of(given) if given else ()), *declared], "%TYPES")


def _features(type_: dict[str, Any]) -> Iterator[tuple[str, FeatureDeclaration]]:
    for name, feature in type_.items():
        if not name.startswith("%"):
            range_, element = feature["%RANGE"], feature.get("%ELEMENT_TYPE", "")
            if range_.endswith("[]"):
                element, range_ = range_[:-2], array_type_name_for_type(range_[:-2])
            if range_ not in ("uima.cas.FSArray", "uima.cas.FSList"):
                element = ""  # Java names the elements of a primitive array too, which descriptors never do
            shared, description = feature.get("%MULTIPLE_REFERENCES_ALLOWED"), feature.get("%DESCRIPTION", "")
            yield name, FeatureDeclaration(range_, element.replace(TOP, ""), bool(shared), description)


def _load(text: str, typesystem: TypeSystem) -> Cas:
    checked_shapes: set[tuple[Any, ...]] = set()

    def check(fields: dict[str, Any]) -> None:
        shape = (fields["%TYPE"], *fields, *map(type, fields.values()))
        if shape not in checked_shapes:
            _check_values(typesystem, fields)
            checked_shapes.add(shape)

    try:
        return JsonReader().read(_in_utf16(text, typesystem), typesystem, uima.set_text, check)
    except TypeNotFoundError:
        unknown = {name for name in _TYPE_USE.findall(text) if not uima.has_type(typesystem, name)}
        problem = undeclared("", unknown, getattr(typesystem, "unresolved_imports", []))
        raise VeinsumError(str(problem).removeprefix(": ")) from None


def _check_values(typesystem: TypeSystem, fields: dict[str, Any]) -> None:
    """cassis takes a value of any kind for a feature, and the analysis would fail on it later."""
    if "%ELEMENTS" in fields:
        return
    type_ = typesystem.get_type(fields["%TYPE"])
    names = {key: attribute_name(key.lstrip("@#")) for key in fields if not key.startswith("%")}
    check_features(type_, names.values())
    for key, name in names.items():
        range_ = type_.get_feature(name).rangeType
        kinds = _KINDS.get(range_.name, (str,)) if is_primitive(range_) else (int,)
        is_marked_rightly = key.startswith("@") != is_primitive(range_)
        if (
            fields[key] is not None
            and key[0] != "#"
            and not (is_marked_rightly and type(fields[key]) in kinds)
        ):
            problem = f"takes {range_.short_name} values, not {repr(fields[key])[:60]}"
            raise VeinsumError(f"{type_.name}:{name} {problem}; correct it")


def write_uima_json(cas: Cas) -> bytes:
    return JsonWriter().write(cas).encode(errors="backslashreplace")

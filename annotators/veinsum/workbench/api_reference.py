"""The API's page, made from its OpenAPI schema: each route with its fields and a request to copy."""

import json
import shlex
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from veinsum.workbench.pages import render_page

Schema = Mapping[str, Any]

_TEXT = "The ferry stayed in port because the wind had risen. It sailed at noon."
_XMI = (
    '<xmi:XMI xmlns:xmi="http://www.omg.org/XMI" xmlns:cas="http:///uima/cas.ecore" xmi:version="2.0">'
    f'<cas:Sofa xmi:id="1" sofaNum="1" sofaID="_InitialView" sofaString="{_TEXT}"/></xmi:XMI>'
)
_MARKERS = '<MARKERS><MARKER><TEXT><W LEMMA="because"/></TEXT><T NUC="N_S" CASES="9"/></MARKER></MARKERS>'
_BOUNDS = {"minimum": "≥", "exclusiveMinimum": ">", "maximum": "≤", "maxLength": "length ≤"}


@dataclass(frozen=True)
class SampleRequest:
    url: str
    body: str = ""
    is_sent: bool = True
    """Whether the page sends it to show the answer. None that stores anything is."""


def _json(url: str, **fields: Any) -> SampleRequest:
    return SampleRequest(url, json.dumps(fields))


_SAMPLES = {
    "POST /v1/summarize": _json("/v1/summarize", text=_TEXT, language="en", words=6),
    "POST /v1/pipelines/{name}": SampleRequest("/v1/pipelines/clauses?language=en", _XMI),
    "POST /v1/markers/edit": _json(
        "/v1/markers/edit", xml=_MARKERS, marker={"text": "even though", "cases": [["N_S", 3]]}
    ),
    "POST /v1/markers/parse": _json("/v1/markers/parse", xml=_MARKERS, text=_TEXT, language="en"),
    "POST /v1/markers/{language}/review": _json("/v1/markers/en/review", xml=_MARKERS),
    "GET /v1/markers/{language}": SampleRequest("/v1/markers/en"),
    "GET /v1/markers/{language}/versions/{name}": SampleRequest("/v1/markers/en/versions/installed"),
}


def render_reference(schema: Schema, address: str, choices: Mapping[str, Iterable[str]]) -> str:
    """`choices` are the values of the fields that depend on this server, which the schema does not list."""
    routes = [
        _route(schema, method.upper(), path, operation, address)
        for path, methods in schema["paths"].items()
        for method, operation in methods.items()
    ]
    for field in (field for route in routes for field in route["fields"] if field["name"] in choices):
        field["type"] = " or ".join(map(json.dumps, choices[field["name"]]))
    return render_page(
        "api.html", styles=["forms.css"], scripts=["api.js"], served=True, info=schema["info"], routes=routes
    )


def _route(schema: Schema, method: str, path: str, operation: Schema, address: str) -> dict[str, Any]:
    content = operation.get("requestBody", {}).get("content", {})
    is_form = list(content) == ["multipart/form-data"]
    usual = SampleRequest(path, "@request.json" if content else "", method == "GET" and "{" not in path)
    sample = _SAMPLES.get(f"{method} {path}", usual)
    command = ["curl", *(["-X", method] if method == "PUT" else []), address + sample.url]
    if sample.body:
        command += ["-F", "file=@markers_type.xml"] if is_form else ["--data-binary", sample.body]
    parameters = [
        _field(schema, each["name"], each["schema"], each["required"])
        for each in operation.get("parameters", ())
    ]
    return {
        "method": method,
        "path": path,
        "description": operation.get("description", ""),
        "command": shlex.join(command),
        "sample": sample,
        "fields": sorted(parameters + _fields(schema, content), key=lambda each: each["use"] != "required"),
        "answer": _fields(schema, operation["responses"].get("200", {}).get("content", {})),
    }


def _resolved(schema: Schema, part: Schema) -> Schema:
    return schema["components"]["schemas"][part["$ref"].rpartition("/")[2]] if "$ref" in part else part


def _fields(schema: Schema, content: Schema) -> list[dict[str, str]]:
    models = [_resolved(schema, each.get("schema", {})) for each in content.values()]
    return [
        _field(schema, name, field, name in model.get("required", ()))
        for model in models
        for name, field in model.get("properties", {}).items()
    ]


def _field(schema: Schema, name: str, field: Schema, is_required: bool) -> dict[str, str]:
    default = "" if field.get("default") is None else f"default {json.dumps(field['default'])}"
    return {
        "name": name,
        "type": _type(schema, field),
        "use": "required" if is_required else default,
        "description": field.get("description", ""),
    }


def _type(schema: Schema, field: Schema) -> str:
    """A type with the values that it allows, as in `number > 0, ≤ 1`."""
    field = _resolved(schema, field)
    if "anyOf" in field:
        return " or ".join(_type(schema, each) for each in field["anyOf"] if each.get("type") != "null")
    if values := field.get("enum") or ("const" in field and [field["const"]]):
        return " or ".join(map(json.dumps, values))
    if "prefixItems" in field:
        return f"[{', '.join(_type(schema, each) for each in field['prefixItems'])}]"
    if "items" in field:
        return f"list of {_type(schema, field['items'])}"
    is_file = field.get("format") == "binary" or "contentMediaType" in field
    bounds = ", ".join(f"{sign} {field[name]:,.0f}" for name, sign in _BOUNDS.items() if name in field)
    return f"{'file' if is_file else field.get('type', 'any')} {bounds}".strip()

"""A pipeline as a Java analysis engine's descriptor, derived from what its annotators declare."""

import json
from collections.abc import Callable, Iterator
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

from lxml import etree

from veinsum.core.resources import languages
from veinsum.pipeline.annotator import Annotator, annotator_class, annotator_names
from veinsum.pipeline.declarations import E, declarations_of, describe_types, descriptor_bytes
from veinsum.pipeline.pipeline import Pipeline

_UIMA_TYPES = {"integer": "Integer", "number": "Float", "boolean": "Boolean", "string": "String"}


class _Parameter(NamedTuple):
    name: str
    description: str
    type: str = "String"
    multi_valued: bool = False


_ENGINE_PARAMETERS = (
    _Parameter("pipeline", "A built-in pipeline, the path of a YAML file, or a pipeline as JSON."),
    _Parameter("language", "Overrides the CAS's language. Where neither is set, it is detected."),
    _Parameter("settings", "Strings of the form STEP.PARAM=VALUE.", multi_valued=True),
    _Parameter("python", "A Python that has veinsum. By default $VEINSUM_PYTHON, or else python3."),
    _Parameter("timeoutSeconds", "How long one document may take. By default 600.", "Integer"),
)


def describe_engine(pipeline: Pipeline, python: str, place_of: Callable[[Path], str] = str) -> bytes:
    """It stands alone: the steps and the types are in it. `place_of` gives a file's path as Java sees it."""
    values = {"pipeline": _as_json(pipeline, place_of), "python": python}
    parameters = {each.name: each for each in (*_ENGINE_PARAMETERS, *_step_parameters(pipeline))}
    metadata = E.analysisEngineMetaData(
        E.name(pipeline.name),
        E.description(pipeline.description),
        E.version(version("veinsum")),
        E.configurationParameters(*map(_declare, parameters.values())),
        E.configurationParameterSettings(
            *(
                E.nameValuePair(E.name(name), E.value(E.string(value)))
                for name, value in values.items()
                if value
            )
        ),
        describe_types(declarations_of(pipeline.typesystem)),
        E.capabilities(
            E.capability(
                E.inputs(*(E.type(name) for name in pipeline.input_types())),
                E.outputs(*(E.type(name, allAnnotatorFeatures="true") for name in pipeline.output_types())),
                E.languagesSupported(*map(E.language, languages())),
            )
        ),
        E.operationalProperties(
            E.modifiesCas("true"), E.multipleDeploymentAllowed("true"), E.outputsNewCASes("false")
        ),
    )
    return descriptor_bytes(
        E.analysisEngineDescription(
            E.frameworkImplementation("org.apache.uima.java"),
            E.primitive("true"),
            E.annotatorImplementationName("org.veinsum.uima.VeinsumAnnotator"),
            metadata,
        )
    )


def _as_json(pipeline: Pipeline, place_of: Callable[[Path], str]) -> str:
    steps = [
        {
            "annotator": _registered_name(step.annotator),
            "name": step.name,
            "params": step.annotator.model_dump(exclude_unset=True),
        }
        for step in pipeline.steps
    ]
    return json.dumps({"name": pipeline.name, "steps": steps}, default=place_of, ensure_ascii=False)


def _registered_name(annotator: Annotator) -> str:
    return next(name for name in annotator_names() if annotator_class(name) is type(annotator))


def _step_parameters(pipeline: Pipeline) -> Iterator[_Parameter]:
    """Those that UIMA has a type for; `settings` can set the others."""
    for step in pipeline.steps:
        for name, schema in type(step.annotator).model_json_schema()["properties"].items():
            kind: dict[str, Any] = schema.get("anyOf", [schema])[0]
            multi_valued = kind.get("type") == "array"
            if uima_type := _UIMA_TYPES.get(kind.get("items", kind).get("type")):
                yield _Parameter(
                    f"{step.name}.{name}", schema.get("description", ""), uima_type, multi_valued
                )


def _declare(parameter: _Parameter) -> etree._Element:
    return E.configurationParameter(
        E.name(parameter.name),
        E.description(parameter.description),
        E.type(parameter.type),
        E.multiValued(str(parameter.multi_valued).lower()),
        E.mandatory("false"),
    )

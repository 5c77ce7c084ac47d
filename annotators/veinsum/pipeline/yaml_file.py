"""Reads a YAML aggregate into a flat list of checked steps, and reports all its problems at once."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from veinsum.core.errors import VeinsumError, nearest
from veinsum.core.resources import data_folder
from veinsum.pipeline.annotator import Annotator, annotator_class

MAX_BYTES = 100_000
MAX_DEPTH = 20
MAX_STEPS = 200
FILE_KEYS = ("name", "description", "steps")
STEP_KEYS = ("annotator", "pipeline", "name", "params")


@dataclass(frozen=True)
class Step:
    name: str
    annotator: Annotator
    place: str
    """File and line."""


@dataclass
class _Value:
    value: Any
    place: str
    folder: Path


@dataclass
class _StepDraft:
    name: str
    kind: type[Annotator]
    place: str
    values: dict[str, _Value] = field(default_factory=dict)


class _Mapping(dict[Any, Any]):
    line: int
    lines: dict[Any, int]


class _Loader(yaml.SafeLoader):
    def construct_lined(self, node: yaml.MappingNode) -> _Mapping:
        mapping = _Mapping(self.construct_mapping(node, deep=True))
        mapping.line = node.start_mark.line + 1
        mapping.lines = {self.construct_object(key): key.start_mark.line + 1 for key, _ in node.value}
        return mapping


_Loader.add_constructor("tag:yaml.org,2002:map", _Loader.construct_lined)


@cache
def builtin_pipelines() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in data_folder("pipelines").glob("*.yaml")))


def find_pipeline(name: str | Path, folder: Path = Path()) -> Path:
    if isinstance(name, str) and name in builtin_pipelines():
        return data_folder("pipelines") / f"{name}.yaml"
    if (folder / name).is_file():
        return folder / name
    raise VeinsumError(f"there is no pipeline or file '{name}'; {nearest(str(name), builtin_pipelines())}")


def explain(error: Mapping[str, Any], valid: Mapping[str, Any]) -> str:
    """One of pydantic's complaints about a parameter, with its remedy."""
    name = str(error["loc"][0]) if error["loc"] else ""
    if error["type"] == "extra_forbidden":
        return f"there is no parameter '{name}'; {nearest(name, valid)}"
    if error["type"] == "missing":
        return f"the parameter '{name}' is required; set it"
    message = error["msg"].removeprefix("Value error, ").replace("Input should", "it should")
    return f"{name} cannot be {repr(error['input'])[:60]}: {message}" if name else message


def read_pipeline(path: Path, settings: Mapping[str, Any]) -> tuple[Mapping[str, Any], list[Step]]:
    """The file's content, and its steps with the settings (STEP.PARAM or PARAM, to a value) applied."""
    reader = _PipelineReader()
    content = _parse(path)
    drafts = reader.steps(content, path, ())
    for key, value in settings.items():
        reader.apply(drafts, key, _Value(value, f"setting {key}", Path()))
    steps = [step for draft in drafts if (step := reader.build(draft))]
    reader.check_order(steps)
    if reader.problems:
        raise VeinsumError("\n".join(dict.fromkeys(reader.problems)))
    return content, steps


def _parse(path: Path) -> _Mapping:
    if path.stat().st_size > MAX_BYTES:
        raise VeinsumError(
            f"{path}: over the limit of {MAX_BYTES:,} bytes for a pipeline; is it the right file?"
        )
    data, depth = path.read_bytes(), 0
    try:
        for event in yaml.parse(data, _Loader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH or isinstance(event, yaml.AliasEvent):
                problem = f"aliases, and nesting over {MAX_DEPTH} levels, are not allowed"
                raise VeinsumError(
                    f"{path}:{getattr(event.start_mark, 'line', 0) + 1}: {problem}; write it out flat"
                )
        content = yaml.load(data, _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise VeinsumError(f"{path}:{line}: {error.problem}; correct the YAML") from None
    except VeinsumError:
        raise
    except yaml.YAMLError, ValueError:
        raise VeinsumError(f"{path}: not readable as YAML; save it as UTF-8 text") from None
    if (
        not isinstance(content, _Mapping)
        or not isinstance(content.get("steps"), list)
        or not content["steps"]
    ):
        raise VeinsumError(f"{path}:1: no steps; write 'steps:' and under it '- annotator: NAME'")
    return content


class _PipelineReader:
    def __init__(self) -> None:
        self.problems: list[str] = []
        self.step_count = 0

    def steps(self, content: _Mapping, path: Path, outer: tuple[Path, ...]) -> list[_StepDraft]:
        self.check_keys(content, FILE_KEYS, path)
        drafts = []
        for entry in content["steps"]:
            place = f"{path}:{entry.line if isinstance(entry, _Mapping) else content.lines['steps']}"
            self.step_count += 1
            if self.step_count > MAX_STEPS:
                self.problems.append(f"{(*outer, path)[0]}: over the limit of {MAX_STEPS} steps; use fewer")
                break
            try:
                drafts += self.step(entry, path, place, (*outer, path.resolve()))
            except VeinsumError as error:
                self.problems.append(f"{place}: {error}")
        return drafts

    def step(self, entry: Any, path: Path, place: str, outer: tuple[Path, ...]) -> list[_StepDraft]:
        if not isinstance(entry, _Mapping) or ("annotator" in entry) == ("pipeline" in entry):
            raise VeinsumError("write each step as either '- annotator: NAME' or '- pipeline: NAME'")
        self.check_keys(entry, STEP_KEYS, path)
        params: Any = entry.get("params") or {}
        if not isinstance(params, dict):
            raise VeinsumError("write 'params' as a mapping, such as {words: 80}")
        values = {str(k): _Value(v, f"{path}:{params.lines[k]}", path.parent) for k, v in params.items()}  # type: ignore[attr-defined]
        if "annotator" in entry:
            name = str(entry["annotator"])
            return [_StepDraft(str(entry.get("name", name)), annotator_class(name), place, values)]
        inner = find_pipeline(str(entry["pipeline"]), path.parent)
        if inner.resolve() in outer:
            raise VeinsumError(f"{inner} includes itself; remove this step")
        drafts = self.steps(_parse(inner), inner, outer)
        for key, value in values.items():
            self.apply(drafts, key, value)
        return drafts

    def check_keys(self, mapping: _Mapping, valid: tuple[str, ...], path: Path) -> None:
        for key in mapping:
            if key not in valid:
                self.problems.append(
                    f"{path}:{mapping.lines[key]}: unknown key '{key}'; {nearest(str(key), valid)}"
                )

    def apply(self, drafts: list[_StepDraft], key: str, value: _Value) -> None:
        step, _, name = key.rpartition(".")
        targets = [d for d in drafts if (d.name == step if step else name in d.kind.model_fields)]
        for draft in targets:
            draft.values[name] = value
        if not targets and step:
            remedy = nearest(step, {draft.name for draft in drafts})
            self.problems.append(f"{value.place}: there is no step '{step}'; {remedy}")
        elif not targets:
            remedy = nearest(name, {known for draft in drafts for known in draft.kind.model_fields})
            self.problems.append(f"{value.place}: no step has a parameter '{name}'; {remedy}")

    def build(self, draft: _StepDraft) -> Step | None:
        values = {name: each.value for name, each in draft.values.items()}
        folders = {name: each.folder for name, each in draft.values.items()}
        try:
            return Step(draft.name, draft.kind.model_validate(values, context=folders), draft.place)
        except ValidationError as invalid:
            for error in invalid.errors():
                given = draft.values.get(str(error["loc"][0])) if error["loc"] else None
                problem = explain(error, draft.kind.model_fields)
                self.problems.append(f"{given.place if given else draft.place}: {draft.name}: {problem}")
            return None

    def check_order(self, steps: list[Step]) -> None:
        first_writers: dict[str, int] = {}
        for index, step in enumerate(steps):
            for layer in step.annotator.output_types():
                first_writers.setdefault(layer, index)
        for index, step in enumerate(steps):
            for layer in step.annotator.input_types():
                if first_writers.get(layer, -1) > index and layer.startswith("uaic."):
                    writer = steps[first_writers[layer]].name
                    self.problems.append(
                        f"{step.place}: '{step.name}' reads {layer}; put '{writer}' before it"
                    )

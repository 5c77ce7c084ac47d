"""The arguments of a summary, declared once for Python, YAML, the command line and HTTP."""

from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, NonNegativeInt, ValidationError, model_validator

from veinsum.core.errors import VeinsumError
from veinsum.pipeline.annotator import parameter
from veinsum.pipeline.yaml_file import explain

DEFAULT_RATE = 0.2
FOCUSES = ("entity", "chain", "clause", "query")


class SummaryOptions(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, allow_inf_nan=False)

    rate: float | None = parameter(
        None,
        f"The share of the words to keep. With no length it is {DEFAULT_RATE}, or with atlas the vein.",
        paper="REDUCTION_RATE",
        gt=0,
        le=1,
    )
    words: int | None = parameter(None, "The most words to keep; overrides rate.", ge=1, le=10**9)
    max_chars: int | None = parameter(None, "A hard ceiling on the summary's characters.", ge=1, le=10**9)
    entity: str | None = parameter(None, "Focus on the entity of this name.", min_length=1, max_length=500)
    chain: int | None = parameter(
        None, "Focus on the entity of this chain, from 0.", paper="SUMMARY_NP", ge=0
    )
    clause: int | None = parameter(None, "Focus on this clause, from 1.", paper="SUMMARY_CLAUSE", ge=1)
    query: str | None = parameter(None, "Focus on what these words ask about.", min_length=1, max_length=5000)
    title: str | None = parameter(None, "The text's title, to guide what matters.", max_length=5000)
    unit: Literal["clause", "sentence"] = parameter("clause", "Cut clauses, or keep whole sentences.")
    gaps: bool = parameter(False, "Mark what was cut with […].")
    headings: bool = parameter(False, "Keep the heading that each sentence stands under.")
    by_section: bool = parameter(False, "Summarise each main section, under its heading.")
    keep: tuple[NonNegativeInt, ...] = parameter((), "Sentences to keep, with what they need, from 0.")
    drop: tuple[NonNegativeInt, ...] = parameter((), "Sentences to leave out, from 0.")

    @model_validator(mode="after")
    def _one_focus(self) -> Self:
        if len(given := [name for name in FOCUSES if getattr(self, name) is not None]) > 1:
            raise ValueError(f"a summary has one focus; give only one of {' and '.join(given)}")
        if given and self.by_section:
            raise ValueError(f"a summary by section has no focus; leave out {given[0]}")
        if both := set(self.keep) & set(self.drop):
            raise ValueError(f"sentence {min(both)} is both in keep and in drop; leave it out of one")
        return self

    def with_options(self, options: dict[str, Any]) -> Self:
        """A copy with some options changed. A new length or focus takes the place of the old one."""
        given = {name: value for name, value in options.items() if value is not None}
        values = self.model_dump(exclude_unset=True)
        for group in FOCUSES, ("rate", "words"):
            if given.keys() & group:
                values = {name: value for name, value in values.items() if name not in group}
        try:
            return self.model_validate(values | given)
        except ValidationError as invalid:
            problems = (explain(error, type(self).model_fields) for error in invalid.errors())
            raise VeinsumError("\n".join(problems)) from None

"""Summaries as JSON, and XMI through a pipeline."""

from dataclasses import replace
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, Field
from starlette.datastructures import UploadFile

from veinsum.api import analyze
from veinsum.core.errors import VeinsumError
from veinsum.formats.xmi import read_xmi, write_xmi
from veinsum.pipeline.pipeline import Pipeline
from veinsum.summary.annotator import Summarizer
from veinsum.summary.options import SummaryOptions
from veinsum.workbench.routes.context import Context, utf8
from veinsum.workbench.settings import loaded

router = APIRouter(prefix="/v1")


class XmlResponse(Response):
    media_type = "application/xml"


class SummaryChoice(SummaryOptions):
    model_config = ConfigDict(defer_build=False)  # FastAPI warns of a model that is built late.

    def options(self) -> dict[str, Any]:
        """The summary's own, as far as they were given: the pipeline may set the others."""
        return self.model_dump(
            include=set(SummaryOptions.model_fields), exclude_unset=True, exclude_none=True
        )


class PipelineChoice(SummaryChoice):
    language: str | None = Field(None, max_length=100, description="A code or name. Unset, it is detected.")
    pipeline: str | None = Field(None, description="The name of a loaded pipeline. Unset, the first.")


class SummaryRequest(PipelineChoice):
    text: str = Field(description="The text to summarise.")


class SummaryAnswer(BaseModel):
    text: str = Field(description="What a person reads.")
    language: str
    warnings: list[str] = Field(description="What a reader must be told, such as a doubt about the language.")
    sentences: list[dict[str, Any]] = Field(
        description="Each of the summary's: text, index, begin, end, paragraph, page, time, section, speaker."
    )
    spans: list[tuple[int, int]] = Field(description="Offsets of the kept words, in code points.")
    replacements: list[tuple[int, int, str]] = Field(description="Offsets, and the words that stand there.")
    entities: list[str] = Field(description="The main entities, the most important first.")
    clauses: list[dict[str, Any]] = Field(
        description="Each clause: id, begin, end, text, score, kept, reason."
    )
    chains: list[dict[str, Any]] = Field(description="Each entity: name, mentions.")
    tree: list[dict[str, Any]] = Field(description="Each node: id, nuclearity, relation, left, right.")


_BINARY = {"type": "string", "format": "binary"}
_XMI_BODY = {
    "required": True,
    "content": {
        "application/xml": {"schema": _BINARY},
        "multipart/form-data": {
            "schema": {
                "type": "object",
                "properties": {"xmi": _BINARY, "typesystem": _BINARY},
                "required": ["xmi"],
            }
        },
    },
}


@router.post("/summarize", tags=["Summaries"], response_model=SummaryAnswer)
async def summarize(body: SummaryRequest, context: Context) -> Response:
    """Summarise a text. Takes the arguments of `veinsum.summarize`."""
    answer = await context.run(_summarize, body, context.settings.source(body.pipeline, with_tree=True))
    return Response(answer, media_type="application/json")


@router.get("/pipelines", tags=["Pipelines"])
def pipelines(context: Context) -> list[dict[str, Any]]:
    """The loaded pipelines, the default first, with the types that each needs and adds."""
    return [
        {"name": p.name, "description": p.description, "inputs": p.input_types(), "outputs": p.output_types()}
        for p in context.settings.pipelines()
    ]


@router.post(
    "/pipelines/{name}",
    tags=["Pipelines"],
    response_class=XmlResponse,
    openapi_extra={"requestBody": _XMI_BODY},
)
async def process_xmi(name: str, context: Context, language: str | None = None) -> XmlResponse:
    """Run XMI through a pipeline, and get the whole CAS back.

    The body is the XMI, or a form with the files `xmi` and `typesystem` where it has types of its own.
    """
    source = context.settings.source(name)
    xmi, typesystem = await _xmi_and_typesystem(context.request)
    return XmlResponse(
        await context.run(_process, xmi, typesystem, source, PipelineChoice(language=(language or "")[:100]))
    )


async def _xmi_and_typesystem(request: Request) -> tuple[bytes, bytes | None]:
    if not request.headers["content-type"].startswith("multipart/"):
        return await request.body(), None
    async with request.form(max_part_size=request.scope["body_size"]) as form:
        parts = {name: await v.read() if isinstance(v, UploadFile) else utf8(v) for name, v in form.items()}
    if "xmi" not in parts:
        raise VeinsumError("the form has no file called 'xmi'; add it, or send the XMI as the whole body")
    return parts["xmi"], parts.get("typesystem")


def _summarize(body: SummaryRequest, source: str) -> bytes:
    summary = analyze(body.text, body.language, loaded(source)).summarize(**body.options())
    return summary.to_json().encode()


def _process(xmi: bytes, types: bytes | None, source: str, choice: PipelineChoice) -> bytes:
    pipeline = with_options(loaded(source), choice.options())
    return write_xmi(pipeline.process(read_xmi(xmi, "the XMI", types), choice.language))


def with_options(pipeline: Pipeline, options: dict[str, Any]) -> Pipeline:
    if not options:
        return pipeline
    if not any(isinstance(step.annotator, Summarizer) for step in pipeline.steps):
        raise VeinsumError(f"the pipeline '{pipeline.name}' makes no summary; leave out {', '.join(options)}")
    steps = [
        replace(step, annotator=step.annotator.with_options(options))
        if isinstance(step.annotator, Summarizer)
        else step
        for step in pipeline.steps
    ]
    return replace(pipeline, steps=steps)

"""The protocol of a component of DUUI, the Docker Unified UIMA Interface."""

import json
from importlib.resources import files
from typing import Any, Literal

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field, model_validator

from veinsum.core import cas as uima
from veinsum.formats.annotations.typesystem import merge_typesystems, write_typesystem
from veinsum.formats.xmi import read_xmi, write_xmi
from veinsum.workbench.routes.api import PipelineChoice, XmlResponse, with_options
from veinsum.workbench.routes.context import Context, utf8
from veinsum.workbench.settings import loaded

router = APIRouter(prefix="/v1", tags=["DUUI"])

_TRANSPORT = ("websocket", "websocketElements", "timeout")
"""DUUI keeps these settings of its own among a component's parameters."""


class DuuiParameters(PipelineChoice):
    view: str | None = Field(None, description="The view to work on, if not DUUI's source view.")

    @model_validator(mode="before")
    @classmethod
    def _without_transport(cls, values: Any) -> Any:
        return (
            {k: v for k, v in values.items() if k not in _TRANSPORT} if isinstance(values, dict) else values
        )


class DuuiRequest(BaseModel):
    cas: str = Field(description="The CAS, as XMI.")
    typesystem: str = Field(description="Its type system, as XML.")
    compression: Literal["none"] = Field("none", description="Always `none`.")
    view: str | None = Field(None, description="DUUI's source view. Unset, the first view that has a text.")
    params: DuuiParameters | None = Field(None, description="The fields of /v1/summarize, but for the text.")


class DuuiAnswer(BaseModel):
    cas: str


@router.get("/typesystem", response_class=XmlResponse)
async def typesystem(context: Context, pipeline: str | None = None) -> XmlResponse:
    """The types of all loaded pipelines, as one descriptor. `?pipeline=NAME` gives those of one."""
    # DUUI asks without a query, whichever pipeline its parameters name, and drops the types it was not told.
    settings = context.settings
    sources = [settings.source(pipeline)] if pipeline else list(settings.sources.values())
    return XmlResponse(await context.run(_typesystem, sources))


@router.get("/communication_layer", response_class=Response)
def communication_layer() -> Response:
    """The Lua script by which DUUI sends a CAS to /v1/process, with the name of its source view."""
    return Response(files(__package__).joinpath("duui.lua").read_bytes(), media_type="text/plain")


@router.post("/process", response_model=DuuiAnswer)
async def process(body: DuuiRequest, context: Context) -> Response:
    """DUUI's call: run a CAS through a pipeline, and get the whole CAS back."""
    source = context.settings.source(body.params.pipeline if body.params else None)
    xmi = await context.run(_process, body, source)
    return Response(json.dumps({"cas": xmi.decode()}), media_type="application/json")


def _process(body: DuuiRequest, source: str) -> bytes:
    cas, choice = read_xmi(utf8(body.cas), "the XMI", utf8(body.typesystem)), body.params or DuuiParameters()
    with_text = (sofa.sofaID for sofa in cas.sofas if sofa.sofaString)
    view, pipeline = choice.view or body.view or next(with_text, ""), loaded(source)
    if view not in ("", uima.INITIAL_VIEW):
        pipeline = pipeline.with_values(view=view)
    return write_xmi(with_options(pipeline, choice.options()).process(cas, choice.language))


def _typesystem(sources: list[str]) -> bytes:
    """In ASCII, since DUUI decodes it with its platform's character set."""
    merged = merge_typesystems(write_typesystem(loaded(source).typesystem) for source in sources)
    return merged.decode().encode("ascii", "xmlcharrefreplace")

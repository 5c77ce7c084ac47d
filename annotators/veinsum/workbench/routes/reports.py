"""The workbench's pages: the form, and the reports that it makes."""

import asyncio
import json
import pickle
import secrets
from collections import OrderedDict
from compression import zstd
from dataclasses import dataclass
from functools import lru_cache, partial
from io import BytesIO
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Form, HTTPException, Response, UploadFile
from fastapi.responses import HTMLResponse
from pydantic import Field

from veinsum.api import Analysis, analyze
from veinsum.core import cas as uima
from veinsum.core.errors import VeinsumError
from veinsum.core.resources import languages
from veinsum.corpora.trees import read_gold_tree
from veinsum.formats.files import named, read_cas
from veinsum.pipeline.lazy_cas import LazyCas
from veinsum.report.data import summary_data, without_length
from veinsum.report.rendering import report_page
from veinsum.workbench.api_reference import render_reference
from veinsum.workbench.pages import render_page
from veinsum.workbench.pasted import PastedFormat, read_pasted
from veinsum.workbench.report import compared_data
from veinsum.workbench.routes.api import PipelineChoice, SummaryChoice
from veinsum.workbench.routes.context import Context, Upload, uploaded
from veinsum.workbench.settings import loaded
from veinsum.workers import process

router = APIRouter(include_in_schema=False)

MAX_REPORTS = 32
MAX_SHELF_BYTES = 200_000_000

_STAGES = {
    "paragraphs": "Finding headings, lists and paragraphs",
    "language": "Checking the language",
    "syntax": "Reading the sentences",
    "noun-phrases": "Finding people and things",
    "anaphora": "Working out who is meant",
    "clauses": "Splitting the sentences into clauses",
    "discourse": "Finding which parts support which",
}


@dataclass(frozen=True)
class StoredReport:
    data: bytes
    """The page's data, as compressed JSON."""
    analysis: bytes
    """Pickled and compressed, so that any worker can summarise it again. It never leaves the server."""
    options: dict[str, Any]
    characters: int

    @property
    def size(self) -> int:
        return len(self.data) + len(self.analysis)


class Shelf:
    """The reports that were used last. They are kept in memory only."""

    def __init__(self) -> None:
        self._reports: OrderedDict[str, StoredReport] = OrderedDict()

    def add(self, report: StoredReport) -> str:
        key = secrets.token_urlsafe(12)
        self._reports[key] = report
        while len(self._reports) > MAX_REPORTS or (
            len(self._reports) > 1 and sum(each.size for each in self._reports.values()) > MAX_SHELF_BYTES
        ):
            self._reports.popitem(last=False)
        return key

    def get(self, key: str) -> StoredReport:
        if key not in self._reports:
            raise HTTPException(404, "the server no longer has this report; summarise the text again")
        self._reports.move_to_end(key)
        return self._reports[key]


class ReportForm(PipelineChoice):
    text: UploadFile | str = ""
    """A long one comes as a file."""
    format: PastedFormat | Literal[""] = ""
    ticket: str = Field("", max_length=100)
    """The page's own name for the request, by which it asks for the progress."""
    file: UploadFile | None = None
    typesystem: UploadFile | None = None
    gold: UploadFile | None = None


@dataclass(frozen=True)
class _Order:
    """The form, as a worker gets it."""

    text: str | Upload
    format: PastedFormat | None
    typesystem: Upload | None
    gold: Upload | None
    language: str | None
    source: str
    options: dict[str, Any]


@router.get("/")
def start(context: Context) -> HTMLResponse:
    return _start_page(context)


@router.get("/docs")
def api_reference(context: Context) -> HTMLResponse:
    request = context.request
    choices = {"language": list(languages()), "pipeline": list(context.settings.sources)}
    return HTMLResponse(render_reference(request.app.openapi(), str(request.base_url).rstrip("/"), choices))


@router.post("/reports", status_code=201)
async def make_report(form: Annotated[ReportForm, Form()], context: Context) -> dict[str, str]:
    file, typesystem, gold = [await uploaded(each) for each in (form.file, form.typesystem, form.gold)]
    text = form.text if isinstance(form.text, str) else (await form.text.read()).decode(errors="replace")
    if not file and not text.strip():
        raise VeinsumError("there is no text; paste one, or choose a file")
    source, state = context.settings.source(form.pipeline, with_tree=True), context.request.app.state
    order = _Order(file or text, form.format or None, typesystem, gold, form.language, source, form.options())
    progress = state.progress[form.ticket] = {"stage": "Waiting for the server"}
    try:
        report = await context.run(_make, order, on_report=progress.update)
    finally:
        state.progress.pop(form.ticket, None)
    return {"address": f"/reports/{state.reports.add(report)}"}


@router.get("/progress/{ticket}")
async def show_progress(ticket: str, context: Context) -> dict[str, Any] | None:
    return context.request.app.state.progress.get(ticket)


@router.get("/reports/{key}")
async def show_report(key: str, context: Context) -> HTMLResponse:
    try:
        report = context.request.app.state.reports.get(key)
    except HTTPException as gone:
        return _start_page(context, gone.detail, gone.status_code)
    return HTMLResponse(await asyncio.to_thread(_page, report, f"/reports/{key}"))


@router.post("/reports/{key}/summary")
async def another_summary(key: str, wanted: SummaryChoice, context: Context) -> Response:
    report = context.request.app.state.reports.get(key)
    options = SummaryChoice(**without_length(report.options)).with_options(wanted.options()).options()
    data = await context.run(_summarize, report.analysis, options, size=report.characters)
    return Response(data, media_type="application/json")


def _start_page(context: Context, problem: str = "", status: int = 200) -> HTMLResponse:
    page = render_page(
        "start.html",
        styles=["forms.css"],
        scripts=["start.js"],
        served=True,
        languages=languages(),
        pipelines=context.settings.pipelines(writing=uima.SUMMARY),
        problem=problem,
    )
    return HTMLResponse(page, status)


def _page(report: StoredReport, address: str) -> str:
    return report_page(json.loads(zstd.decompress(report.data)), address)


def _make(order: _Order) -> StoredReport:
    process.report({"stage": "Opening the text"})
    gold = read_gold_tree(*order.gold) if order.gold else None
    steps = 1

    def announce(step: str, done: int, total: int) -> None:
        nonlocal steps
        steps = total + 1
        process.report({"stage": _STAGES.get(step, step), "done": done, "total": steps})

    analyzed = partial(analyze, language=order.language, pipeline=loaded(order.source), progress=announce)
    if isinstance(order.text, str):
        analysis = analyzed(read_pasted(order.text, order.format))
    else:
        cas = read_cas(*order.text, typesystem=order.typesystem.data if order.typesystem else None)
        with named(order.text.name):
            analysis = analyzed(cas)
    process.report({"stage": "Writing the summaries", "done": steps - 1, "total": steps})
    data, pickled = json.dumps(compared_data(analysis, gold, order.options)).encode(), BytesIO()
    _PicklerWithoutCas(pickled).dump(analysis)
    return StoredReport(
        zstd.compress(data), zstd.compress(pickled.getbuffer(), 1), order.options, len(analysis.document.text)
    )


class _PicklerWithoutCas(pickle.Pickler):
    """A summary needs only the document, and a CAS cannot be pickled."""

    def reducer_override(self, value: Any) -> Any:
        return (LazyCas, ("",)) if isinstance(value, LazyCas) else NotImplemented


@lru_cache(maxsize=1)
def _unpickled(analysis: bytes) -> Analysis:
    """A slider asks many times in a row for one text."""
    return pickle.loads(zstd.decompress(analysis))


def _summarize(analysis: bytes, options: dict[str, Any]) -> str:
    return json.dumps(summary_data(_unpickled(analysis), **options))

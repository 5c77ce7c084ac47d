"""The workbench's pages: the form, and the reports that it makes."""

import asyncio
import json
import secrets
import zlib
from collections import OrderedDict
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any

from fastapi import APIRouter, Form, HTTPException, Response, UploadFile
from fastapi.responses import HTMLResponse

from veinsum.api import Analysis, analyze
from veinsum.core import cas as uima
from veinsum.core.errors import VeinsumError
from veinsum.core.resources import languages
from veinsum.corpora.trees import read_gold_tree
from veinsum.formats.annotations.typesystem import write_typesystem
from veinsum.formats.files import named, read_cas
from veinsum.formats.xmi import read_xmi, write_xmi
from veinsum.workbench.api_reference import render_reference
from veinsum.workbench.pages import render_page
from veinsum.workbench.report import report_page
from veinsum.workbench.report_data import report_data, summary_data, without_length
from veinsum.workbench.routes.api import PipelineChoice, SummaryChoice
from veinsum.workbench.routes.context import Context, Upload, uploaded
from veinsum.workbench.settings import loaded

router = APIRouter(include_in_schema=False)

MAX_REPORTS = 32
MAX_SHELF_BYTES = 200_000_000


@dataclass(frozen=True)
class Parse:
    """What a worker needs to summarise a text again without parsing it. The XMI is compressed."""

    xmi: bytes
    typesystem: bytes
    source: str


@dataclass(frozen=True)
class StoredReport:
    data: bytes
    """The page's data, as compressed JSON."""
    parse: Parse
    options: dict[str, Any]
    characters: int

    @property
    def size(self) -> int:
        return len(self.data) + len(self.parse.xmi) + len(self.parse.typesystem)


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
    text: str = ""
    file: UploadFile | None = None
    typesystem: UploadFile | None = None
    gold: UploadFile | None = None


@router.get("/")
def start(context: Context) -> HTMLResponse:
    return _start_page(context)


@router.get("/docs")
def api_reference(context: Context) -> HTMLResponse:
    request = context.request
    return HTMLResponse(render_reference(request.app.openapi(), str(request.base_url).rstrip("/")))


@router.post("/reports", status_code=201)
async def make_report(form: Annotated[ReportForm, Form()], context: Context) -> dict[str, str]:
    file, typesystem, gold = [await uploaded(each) for each in (form.file, form.typesystem, form.gold)]
    if not file and not form.text.strip():
        raise VeinsumError("there is no text; paste one, or choose a file")
    source = context.settings.source(form.pipeline, with_tree=True)
    report = await context.run(
        _make, file or form.text, typesystem, gold, form.language, source, form.options()
    )
    return {"address": f"/reports/{context.request.app.state.reports.add(report)}"}


@router.get("/reports/{key}")
async def show_report(key: str, context: Context) -> HTMLResponse:
    try:
        report = context.request.app.state.reports.get(key)
    except HTTPException as gone:
        return _start_page(context, gone.detail, gone.status_code)
    return HTMLResponse(await asyncio.to_thread(_page, report, f"/reports/{key}"))


@router.get("/reports/{key}/file")
async def save_report(key: str, context: Context) -> HTMLResponse:
    page = await asyncio.to_thread(_page, context.request.app.state.reports.get(key), "")
    return HTMLResponse(page, headers={"Content-Disposition": 'attachment; filename="report.html"'})


@router.post("/reports/{key}/summary")
async def another_summary(key: str, wanted: SummaryChoice, context: Context) -> Response:
    report = context.request.app.state.reports.get(key)
    options = SummaryChoice(**without_length(report.options)).with_options(wanted.options()).options()
    data = await context.run(_summarize, report.parse, options, size=report.characters)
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
    return report_page(json.loads(zlib.decompress(report.data)), address)


def _make(
    text: str | Upload,
    typesystem: Upload | None,
    gold: Upload | None,
    language: str | None,
    source: str,
    options: dict[str, Any],
) -> StoredReport:
    gold_tree = read_gold_tree(*gold) if gold else None
    if isinstance(text, str):
        analysis = analyze(text, language, loaded(source))
    else:
        cas = read_cas(*text, typesystem=typesystem.data if typesystem else None)
        with named(text.name):
            analysis = analyze(cas, language, loaded(source))
    data = json.dumps(report_data(analysis, gold_tree, options)).encode()
    parse = Parse(
        zlib.compress(write_xmi(analysis.cas), 1), write_typesystem(analysis.cas.typesystem), source
    )
    return StoredReport(zlib.compress(data, 1), parse, options, len(analysis.document.text))


@lru_cache(maxsize=1)
def _analysis(parse: Parse) -> Analysis:
    """A slider asks many times in a row for one text."""
    return analyze(
        read_xmi(zlib.decompress(parse.xmi), "the report", parse.typesystem), None, loaded(parse.source)
    )


def _summarize(parse: Parse, options: dict[str, Any]) -> str:
    return json.dumps(summary_data(_analysis(parse).summarize(**options)))

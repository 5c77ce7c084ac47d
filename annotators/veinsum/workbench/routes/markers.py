"""The Markers Editor. A request names a language; only the server knows where its file is."""

from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, UploadFile
from fastapi.responses import HTMLResponse
from pydantic import Field

from veinsum.core import cas as uima
from veinsum.core.errors import VeinsumError
from veinsum.core.reading import read_document
from veinsum.core.resources import find_resource, languages
from veinsum.pipeline.markers import FILE_NAME, PATTERNS, MarkerType, read_markers
from veinsum.pipeline.pipeline import Pipeline
from veinsum.report.drawing import export_tree
from veinsum.workbench.marker_draft import Draft, Key
from veinsum.workbench.marker_store import INSTALLED, MarkerStore, version_of
from veinsum.workbench.pages import render_page
from veinsum.workbench.routes.context import Context, RequestBody, utf8

router = APIRouter(tags=["Markers Editor"])

MAX_SAMPLE_CHARACTERS = 2000
MAX_CASES = 10**9


class MarkerFields(RequestBody):
    text: str
    kind: str = "int"
    connect: str = ""
    cases: list[tuple[str, Annotated[int, Field(le=MAX_CASES)]]]

    def entry(self) -> MarkerType:
        cases = {pattern.strip().upper(): count for pattern, count in self.cases}
        if len(cases) < len(self.cases):
            raise VeinsumError("a pattern is listed twice; keep one, with the sum of the cases")
        return MarkerType(tuple(self.text.split()), cases, self.kind, self.connect.strip())


class MarkerFile(RequestBody):
    xml: str = Field(description="The content of a markers_type.xml.")


class MarkerEdit(MarkerFile):
    index: int | None = Field(None, ge=0, description="The marker to change, from 0; null adds one.")
    marker: MarkerFields | None = Field(description="Its text, kind, connect and cases; null deletes it.")


class MarkerSample(MarkerFile):
    text: str = Field(max_length=MAX_SAMPLE_CHARACTERS, description="A sentence or a few.")
    language: str = Field(description="A code or name.")
    pipeline: str | None = Field(None, description="The name of a loaded pipeline.")


class MarkerSave(MarkerFile):
    version: str = Field(description="As it came with the file, so that a newer one is not overwritten.")


class MarkerReview(MarkerFile):
    base: str | None = Field(
        None, description="The file that your edits began from. Unset, `xml` is to replace the saved one."
    )
    keep: bool = Field(False, description="Without `base`: also keep the saved markers that `xml` lacks.")


@router.get("/markers", include_in_schema=False)
def editor(context: Context) -> HTMLResponse:
    samples = {code: find_resource(code, "sample.txt") for code in languages()}
    page = render_page(
        "markers.html",
        styles=["forms.css", "tree.css"],
        scripts=["tree.js", "markers.js"],
        served=True,
        data={code: path.read_text(encoding="utf-8").strip() for code, path in samples.items() if path},
        languages=languages(),
        patterns=PATTERNS,
        resources=context.settings.resources.absolute(),
        pipelines=context.settings.pipelines(writing=uima.NODE),
    )
    return HTMLResponse(page)


@router.post("/v1/markers/open")
async def open_markers(file: UploadFile, context: Context) -> dict[str, Any]:
    """The markers of an uploaded markers_type.xml, each with its error if it has one."""
    return await context.run(_open, await file.read(), file.filename or FILE_NAME)


@router.post("/v1/markers/edit")
async def edit_markers(body: MarkerEdit, context: Context) -> dict[str, Any]:
    """Add, change or delete one marker, and get the file back. Nothing is stored."""
    return await context.run(_edit, body)


@router.post("/v1/markers/parse")
async def parse_sample(body: MarkerSample, context: Context) -> dict[str, Any]:
    """The discourse tree of a sample under some markers, and the markers that were found in it."""
    return await context.run(_parse, body, context.settings.source(body.pipeline, with_tree=True))


@router.get("/v1/markers/{language}")
async def get_markers(language: str, context: Context) -> dict[str, Any]:
    """A language's markers: those that were saved, or else the built-in ones."""
    store = MarkerStore.of(context.settings.resources, language)
    data, installed = store.current(), f"The installed markers; Save writes a copy to {store.path}"
    origin = f"Opened {store.path}" if store.path.exists() else installed
    try:
        draft = await context.run(_open, data, str(store.path), size=len(data))
    except VeinsumError as error:
        draft, origin = await context.run(_open, store.version(INSTALLED), FILE_NAME), installed
        draft["warnings"].insert(0, f"The saved file cannot be read, and Save replaces it: {error}")
    return draft | {"version": version_of(data), "origin": origin, "earlier": store.versions()}


@router.get("/v1/markers/{language}/versions/{name}")
async def get_version(language: str, name: str, context: Context) -> dict[str, Any]:
    """Markers that a save has replaced. The names are under `earlier` in the language's markers."""
    data = MarkerStore.of(context.settings.resources, language).version(name)
    return await context.run(_open, data, name, size=len(data))


@router.post("/v1/markers/{language}/review")
async def review_markers(language: str, body: MarkerReview, context: Context) -> dict[str, Any]:
    """Merge your edits with what others have saved, and say what saving the result would replace."""
    data = MarkerStore.of(context.settings.resources, language).current()
    return await context.run(_review, body, data, size=len(data)) | {"version": version_of(data)}


@router.put("/v1/markers/{language}")
async def save_markers(language: str, body: MarkerSave, context: Context) -> dict[str, Any]:
    """Save a language's markers in the server's resources folder. Its pipelines use them from then on."""
    store = MarkerStore.of(context.settings.resources, language)
    data = await context.run(_checked, utf8(body.xml))
    # Nothing is awaited from here on, so no other save comes between the check and the write.
    if body.version != version_of(store.current()):
        raise HTTPException(409, f"{store.path} has changed since; review your edits and save again")
    try:
        store.save(data)
    except OSError as error:
        raise HTTPException(
            409, f"cannot write {store.path}: {error.strerror}; download your draft"
        ) from None
    return {"version": version_of(data), "origin": f"Saved to {store.path}", "earlier": store.versions()}


def _review(body: MarkerReview, saved: bytes) -> dict[str, Any]:
    mine = Draft(_checked(utf8(body.xml)))
    try:
        theirs = Draft(saved)
    except VeinsumError:
        return {"draft": mine.to_dict(), "unreadable": True, "added": [], "changed": [], "removed": []}
    old, result = theirs.by_key(), mine
    if body.base is None:
        if body.keep:
            result = theirs.taking(mine, [each.key for each in mine.entries if each != old.get(each.key)])
        contested = result.differences(theirs)
    else:
        base = Draft(utf8(body.base))
        edited, overtaken = mine.differences(base), set(theirs.differences(base))
        result = mine if theirs.data == base.data else theirs.taking(mine, edited)
        contested = [key for key in result.differences(theirs) if key in overtaken]
    new = result.by_key()

    def texts(keys: Iterable[Key]) -> list[str]:
        return [(new.get(key) or old[key]).text for key in keys]

    return {
        "draft": result.to_dict(),
        "unreadable": False,
        "added": texts(key for key in contested if key not in old),
        "changed": texts(key for key in contested if key in old and key in new),
        "removed": texts(key for key in contested if key not in new),
    }


def _open(data: bytes, name: str) -> dict[str, Any]:
    return Draft(data, name).to_dict()


def _checked(data: bytes) -> bytes:
    read_markers(data, FILE_NAME)
    return Draft(data).data


def _edit(body: MarkerEdit) -> dict[str, Any]:
    draft = Draft(utf8(body.xml))
    if body.index is not None:
        changed = draft.replace(body.index, body.marker.entry()) if body.marker else draft.delete(body.index)
    elif body.marker:
        changed = draft.add(body.marker.entry())
    else:
        raise VeinsumError("there is nothing to do; give a marker to add, or the index of one to delete")
    return changed.to_dict()


def _parse(body: MarkerSample, source: str) -> dict[str, Any]:
    with TemporaryDirectory() as folder:
        path = Path(folder, FILE_NAME)
        path.write_bytes(_checked(utf8(body.xml)))
        document = read_document(Pipeline.load(source, {"markers": path}).process(body.text, body.language))
    return {
        "tree": export_tree(document) if document.tree else None,
        "markers": [{"text": document.covered(each), "pattern": each.nuc} for each in document.markers],
    }

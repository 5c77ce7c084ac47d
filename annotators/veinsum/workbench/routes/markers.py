"""The Markers Editor. A request names a language; only the server knows where its file is."""

import hashlib
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, UploadFile
from fastapi.responses import HTMLResponse
from pydantic import Field

import veinsum
from veinsum.core import cas as uima
from veinsum.core.errors import VeinsumError
from veinsum.core.reading import read_document
from veinsum.core.resources import data_folder, find_resource, language_code, languages
from veinsum.pipeline.markers import FILE_NAME, PATTERNS, MarkerType, read_markers
from veinsum.pipeline.pipeline import Pipeline
from veinsum.storage.atomic import write_atomically
from veinsum.workbench.drawing import export_tree
from veinsum.workbench.marker_draft import EMPTY, Draft
from veinsum.workbench.pages import render_page
from veinsum.workbench.routes.context import Body, Context, utf8

router = APIRouter(tags=["Markers Editor"])

MAX_SAMPLE_CHARACTERS = 2000
MAX_CASES = 10**9


class MarkerFields(Body):
    text: str
    kind: str = "int"
    connect: str = ""
    cases: list[tuple[str, Annotated[int, Field(le=MAX_CASES)]]]

    def entry(self) -> MarkerType:
        cases = {pattern.strip().upper(): count for pattern, count in self.cases}
        if len(cases) < len(self.cases):
            raise VeinsumError("a pattern is listed twice; keep one, with the sum of the cases")
        return MarkerType(tuple(self.text.split()), cases, self.kind, self.connect.strip())


class MarkerFile(Body):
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
    target = _target(context.settings.resources, language)
    data = _current(target)
    origin = (
        f"Opened {target}" if target.exists() else f"The installed markers; Save writes a copy to {target}"
    )
    draft = await context.run(_open, data, FILE_NAME, size=len(data))
    return draft | {"version": _version(data), "origin": origin}


@router.put("/v1/markers/{language}")
async def save_markers(language: str, body: MarkerSave, context: Context) -> dict[str, str]:
    """Save a language's markers in the server's resources folder. Its pipelines use them from then on."""
    target = _target(context.settings.resources, language)
    data = await context.run(_checked, utf8(body.xml))
    # Nothing is awaited from here on, so no other save comes between the check and the write.
    if body.version != _version(_current(target)):
        raise HTTPException(
            409, f"{target} has changed since you opened it; download your draft, then reload"
        )
    refuse_installed(target)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(target, data)
    except OSError as error:
        raise HTTPException(409, f"cannot write {target}: {error.strerror}; download your draft") from None
    return {"version": _version(data), "origin": f"Saved to {target}"}


def refuse_installed(path: Path) -> None:
    installed = (Path(veinsum.__file__).parent, data_folder("resources"))
    if any(path.resolve().is_relative_to(folder.resolve()) for folder in installed):
        raise VeinsumError(f"{path} is inside the installed package; give --resources a folder of your own")


def _target(resources: Path, language: str) -> Path:
    if not (code := language_code(language)):
        raise VeinsumError(f"markers belong to one language; choose from: {', '.join(languages())}")
    return resources / code / FILE_NAME


def _current(target: Path) -> bytes:
    path = target if target.exists() else find_resource(target.parent.name, FILE_NAME)
    return path.read_bytes() if path else EMPTY


def _version(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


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

"""What the routes share."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

from fastapi import Depends, HTTPException, Request, UploadFile
from pydantic import BaseModel, ConfigDict

from veinsum.workbench.settings import Settings

MAX_COMPLAINTS = 10


class Problem(BaseModel):
    detail: str


class RequestBody(BaseModel):
    """A request of our own design, in which a mistyped field is an error."""

    model_config = ConfigDict(extra="forbid")


class Upload(NamedTuple):
    data: bytes
    name: str
    """Only for messages, and for the format that its ending tells."""


async def uploaded(file: UploadFile | None) -> Upload | None:
    """A form sends a file input that was left empty as a file without a name."""
    if not (file and file.filename):
        return None
    return Upload(await file.read(), file.filename.replace("\\", "/").rpartition("/")[2])


def utf8(xml: str) -> bytes:
    """XML that came inside JSON. A lone surrogate is left for the XML parser to complain of."""
    return xml.encode(errors="surrogatepass")


@dataclass
class _Context:
    request: Request

    @property
    def settings(self) -> Settings:
        return self.request.app.state.settings

    async def run[Result](
        self,
        job: Callable[..., Result],
        *arguments: Any,
        size: int = 0,
        on_report: Callable[..., None] | None = None,
    ) -> Result:
        """Run a job in a worker, for as long as the client waits. `size` counts input outside the body."""
        size += self.request.scope["body_size"]
        work = asyncio.create_task(
            self.request.app.state.workers.run(size, job, *arguments, on_report=on_report)
        )
        gone = asyncio.create_task(self._disconnection())
        try:
            await asyncio.wait([work, gone], return_when=asyncio.FIRST_COMPLETED)
            if not work.done():
                raise HTTPException(499, "the client has gone")
            return work.result()
        finally:
            work.cancel()
            gone.cancel()

    async def _disconnection(self) -> None:
        while (await self.request.receive())["type"] != "http.disconnect":
            pass


async def _context(request: Request) -> _Context:
    return _Context(request)


Context = Annotated[_Context, Depends(_context)]


def explain_request(errors: Iterable[Mapping[str, Any]]) -> str:
    """pydantic's complaints, one a line. They never quote the input, which may be a whole book."""

    def explain(error: Mapping[str, Any]) -> str:
        name = ".".join(map(str, error["loc"][1:]))[:60]
        message = error["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        if error["type"] == "json_invalid":
            return f"the body is not JSON at character {name}; correct it"
        if error["type"] == "extra_forbidden":
            return f"there is no field '{name}'; see /docs for those that there are"
        if not name and error["type"] != "value_error":
            return "the body is missing, or of the wrong kind; see /docs for what to send"
        if error["type"] == "missing":
            return f"the field '{name}' is required; add it"
        return f"{name}: {message}" if name else message

    return "\n".join(list(dict.fromkeys(map(explain, errors)))[:MAX_COMPLAINTS])

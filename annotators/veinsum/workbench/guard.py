"""What a request must pass before any route sees it: its Host, its Origin and its size."""

import json
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LOOPBACK = ("localhost", "127.0.0.1", "::1")

_RESPONSE_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
}
# DUUI sends JSON with no content type, and curl calls it a form.
_MEANT_AS_JSON = ("", "text/plain", "application/x-www-form-urlencoded")


def refusal(status: int, message: str, headers: Mapping[str, str] | None = None) -> Response:
    """Every error has this shape. It is ASCII, so that it can quote any input."""
    return Response(json.dumps({"detail": message}), status, headers, "application/json")


def host_name(host: str) -> str:
    """A Host header without its port and brackets."""
    return re.sub(r"^([^:]*|\[.*\]):\d+$", r"\1", host.lower()).strip("[]")


@dataclass
class Guard:
    """A page on another site can reach a local server, by its address or by rebinding its own name."""

    app: ASGIApp
    hosts: Collection[str]
    max_bytes: int

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_RESPONSE_HEADERS)
            await send(message)

        headers = MutableHeaders(scope=scope)
        if refused := self._check(headers):
            return await refused(scope, receive, send_with_headers)
        body, more = bytearray(), True
        while more:
            message = await receive()
            if message["type"] == "http.disconnect":
                return None
            body += message.get("body", b"")
            more = message.get("more_body", False)
            if len(body) > self.max_bytes:
                return await self._too_large()(scope, receive, send_with_headers)
        if headers.get("content-type", "").partition(";")[0].strip() in _MEANT_AS_JSON:
            headers["content-type"] = "application/json"
        scope["body_size"] = len(body)
        unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        return await self.app(scope, replay, send_with_headers)

    def _check(self, headers: Headers) -> Response | None:
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        if host_name(host) not in self.hosts:
            return refusal(403, "this server does not answer to that Host; start it with --allow-host NAME")
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            return refusal(403, "requests from a page of another Origin are refused; use this server's pages")
        return self._too_large() if int(headers.get("content-length", 0)) > self.max_bytes else None

    def _too_large(self) -> Response:
        limit = f"the request is over the limit of {self.max_bytes:,} bytes"
        return refusal(413, f"{limit}; send less, or start the server with a higher --max-megabytes")

"""HTML pages that carry their own styles and scripts, and may load nothing from anywhere."""

import base64
import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup


class Pages:
    def __init__(self, *folders: Path) -> None:
        """Each folder has `templates` and `static`. This package's own come last."""
        self._folders = (*folders, Path(__file__).parent)
        self._templates = Environment(
            loader=FileSystemLoader([folder / "templates" for folder in self._folders]),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._templates.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}

    def render(
        self,
        template: str,
        *,
        styles: Sequence[str] = (),
        scripts: Sequence[str] = (),
        served: bool = False,
        **context: Any,
    ) -> str:
        """Fill a template that extends page.html. Only a page that is `served` may call back."""
        style, script = self._joined("base.css", *styles), self._joined("dom.js", *scripts)
        policy = [
            "default-src 'none'",
            f"style-src {_digest(style)}",
            f"script-src {_digest(script)}",
            "img-src data:",
            "base-uri 'none'",
            *(["connect-src 'self'"] if served else []),
        ]
        return self._templates.get_template(template).render(
            context, style=Markup(style), script=Markup(script), policy="; ".join(policy), served=served
        )

    def _joined(self, *names: str) -> str:
        places = ([folder / "static" / name for folder in self._folders] for name in names)
        return "\n".join(next(filter(Path.exists, paths)).read_text(encoding="utf-8") for paths in places)


def _digest(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"

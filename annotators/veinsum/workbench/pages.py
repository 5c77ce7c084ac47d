"""HTML pages that carry their own styles and scripts, and may load nothing from anywhere."""

import base64
import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

_STATIC = Path(__file__).parent / "static"
_TEMPLATES = Environment(
    loader=PackageLoader("veinsum.workbench"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}


def render_page(
    template: str,
    *,
    styles: Sequence[str] = (),
    scripts: Sequence[str] = (),
    served: bool = False,
    **context: Any,
) -> str:
    """Fill a template that extends page.html. Only a page that is `served` may call back."""
    style, script = _joined("base.css", *styles), _joined("dom.js", *scripts)
    policy = [
        "default-src 'none'",
        f"style-src {_digest(style)}",
        f"script-src {_digest(script)}",
        "img-src data:",
        "base-uri 'none'",
        *(["connect-src 'self'"] if served else []),
    ]
    return _TEMPLATES.get_template(template).render(
        context, style=Markup(style), script=Markup(script), policy="; ".join(policy), served=served
    )


def _joined(*names: str) -> str:
    return "\n".join((_STATIC / name).read_text(encoding="utf-8") for name in names)


def _digest(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"

"""What the XMI and JSON readers share: the checks on a loaded CAS, and the words for what failed."""

from collections.abc import Iterator
from contextlib import contextmanager

from cassis import Cas

from veinsum.core import cas as uima
from veinsum.core.errors import VeinsumError


def check_offsets(cas: Cas) -> None:
    """Our own layers must lie in the text. Foreign ones pass as they are, as they do in Java."""
    for view in cas.views:
        length = len(view.sofa.sofaString or "")
        for type_name, annotations in view.type_index.items():
            for each in annotations if type_name.startswith(uima.PACKAGE) else ():
                if hasattr(each, "begin") and not 0 <= each.begin <= each.end <= length:
                    raise VeinsumError(
                        f"the {type_name} at {each.begin}-{each.end} is outside the text of "
                        f"{length} characters; correct its offsets"
                    )


@contextmanager
def explained(name: str, format_name: str) -> Iterator[None]:
    """cassis checks nothing, so a damaged file surfaces as any of Python's errors."""
    remedy = "export the file again from the tool that made it"
    try:
        yield
    except VeinsumError as error:
        raise VeinsumError(f"{name}: {error}") from None
    except KeyError as error:
        key = str(error.args[0]).replace("{http://www.omg.org/XMI}", "xmi:")
        cause = f"the id {key} is referred to but not defined" if key.isdigit() else f"a '{key}' is missing"
        cause = "an annotation has no sofa" if key == "None" else cause
        raise VeinsumError(f"{name}: {cause}; {remedy}") from None
    except (ValueError, TypeError, AttributeError, RuntimeError) as error:
        cause = " ".join(str(error).split())[:160]
        raise VeinsumError(f"{name}: not valid {format_name} ({cause}); {remedy}") from None

"""The `language` annotator."""

from cassis import Cas

from veinsum.core import cas as uima
from veinsum.core.annotator import Annotator
from veinsum.core.resources import language_code, languages


class Language(Annotator):
    """Detect the text's language, unless it is given."""

    def process(self, view: Cas) -> None:
        code = language_code(uima.get_language(view))
        if not code:
            import py3langid

            code = next(
                code for code, _ in py3langid.rank((view.sofa_string or "")[:5000]) if code in languages()
            )
        uima.set_language(view, code)

"""DKPro Core's DocumentMetaData, without which its writers and many of its components fail."""

from hashlib import sha256

from cassis import Cas

from veinsum.core import cas as uima
from veinsum.core.reading import read_source

_PLAIN = "uima.tcas.DocumentAnnotation"


def add_dkpro_metadata(view: Cas) -> None:
    """It takes the place of the plain document annotation, since UIMA allows a view only one.

    Writers name their files after the id, so a text without one gets a digest of itself.
    """
    existing, text = uima.select(view, _PLAIN), view.sofa_string
    if not text or not uima.has_type(view.typesystem, uima.DKPRO_METADATA):
        return
    if any(each.type.name != _PLAIN for each in existing):
        return
    values = {each.name: getattr(old, each.name) for old in existing for each in old.type.features}
    uima.remove_all(view, _PLAIN)
    name = read_source(view).id or f"text-{sha256(text.encode()).hexdigest()[:12]}"
    uima.add(view, uima.DKPRO_METADATA, 0, len(text), documentId=name, documentTitle=name, **values)

import pytest

from veinsum.workbench.pasted import read_pasted


@pytest.mark.parametrize(
    "text",
    [
        "Fees rose.\n\n#1 was the harbour, where a < b > c.",
        "Close each <p> with </p>, the guide says.",
        "<ann@example.org> wrote that 2**8 and 3**2 differ [1](a).",
        "Rules:\n\n1. Moor at dusk.\n- Pay the fee.",
    ],
)
def test_plain_text_is_left_as_it_is(text):
    assert read_pasted(text) == text


@pytest.mark.parametrize(
    "markup",
    [
        "Żółw <b>sailed</b> at noon.",
        "Żółw **sailed** at noon.",
        "Żółw [sailed](https://example.org) at noon.",
        '<meta charset="windows-1252"><p>Żółw sailed at&nbsp;noon.</p>',
    ],
)
def test_markup_is_read_unless_plain_text_is_chosen(markup):
    assert read_pasted(markup).sofa_string == "Żółw sailed at noon."
    assert read_pasted(markup, "text") == markup

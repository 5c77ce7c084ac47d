import pytest

import veinsum


def test_a_list_of_too_many_lines_is_refused():
    with pytest.raises(veinsum.VeinsumError, match="limit of 200,000 lines; split it"):
        veinsum.summarize("- a\n\n" * 200_001, "en")


@pytest.mark.parametrize(("unit", "count"), [("lines", 1), ("sentences", 2), ("tokens", 6)])
def test_a_text_may_reach_each_limit_but_not_pass_it(monkeypatch, unit, count):
    monkeypatch.setitem(veinsum.uima.LIMITS, unit, count)
    pipeline = veinsum.Pipeline.load("preprocess")
    assert pipeline.document("It rained. We stayed.\n\n", "en").tokens
    with pytest.raises(veinsum.VeinsumError, match=f"limit of {count} {unit}"):
        pipeline.document("It rained. We stayed.\n\nThey left.", "en")

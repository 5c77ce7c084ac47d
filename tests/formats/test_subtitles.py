"""SRT and WebVTT: cues joined, and speakers kept."""

import pytest

from veinsum.core.errors import VeinsumError


def srt(*cues):
    """Cues of four seconds each. An empty one is silence."""
    return "".join(
        f"{n + 1}\n00:01:{4 * n:02},000 --> 00:01:{4 * n + 4:02},000\n{cue}\n\n"
        for n, cue in enumerate(cues)
        if cue
    )


def vtt(*cues):
    return "WEBVTT\n\nNOTE made by hand\n\n" + srt(*cues).replace(",000", ".000")


@pytest.mark.parametrize(
    "save",
    [
        str.encode,
        lambda text: text.replace("\n", "\r").replace("000 --> 00", "0-->0").encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: ("\n\n" + text.replace("\n\n", "\n\n\n").rstrip()).encode(),
    ],
)
@pytest.mark.parametrize(("form", "name"), [(srt, "a.srt"), (vtt, "a.vtt"), (srt, "a.txt"), (vtt, "-")])
def test_cues_are_joined_and_a_pause_ends_a_paragraph(outline, form, name, save):
    text = form(
        "The bridge is safe, and we\n<i>will</i>", "not close it.", "", "{\\an8}It costs...", "...a lot."
    )
    assert outline(save(text), name, "time") == [
        ("The bridge is safe, and we will not close it.", "00:01:00"),
        ("It costs a lot.", "00:01:12"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        vtt("<v Anna Berg>We will not", "<v Anna Berg>close it.</v>", "<v.loud Ива Колева>Why not?"),
        srt("Anna Berg: We will not", "Anna Berg: close it.", "Ива Колева: Why not?"),
        srt(">> Anna Berg: We will not", "close it. [applause]\n>> Ива Колева:", "Why not?"),
    ],
)
def test_speakers(outline, text):
    assert outline(text, "a.vtt", "speaker") == [
        ("Anna Berg: We will not close it.", "Anna Berg"),
        ("Ива Колева: Why not?", "Ива Колева"),
    ]


def test_a_dash_is_a_turn_and_a_colon_need_not_be_a_speaker(outline):
    text = srt("- Is it safe?\n- It is.", "Remember: it was", "-5 degrees then.")
    assert outline(text, "a.srt", "speaker") == [
        ("Is it safe?", ""),
        ("It is. Remember: it was -5 degrees then.", ""),
    ]


def test_rolling_captions_are_read_once(opened):
    text = vtt("we will<00:01:01.000><c> not</c>", "we will not\nclose it", "close it\nthis winter")
    assert opened(text, "a.vtt").text == "we will not close it this winter"


def test_entities_and_signs(opened):
    assert opened(srt("Salt &amp; rope, if x < 5."), "a.srt").text == "Salt & rope, if x < 5."


def test_youtubes_sbv(outline):
    text = "0:01:00.480,0:01:02.480\nWe will not\n\n0:01:02.480,0:01:04.000\nclose it.\n"
    assert outline(text, "a.sbv", "time") == [("We will not close it.", "00:01:00")]


def test_other_text_is_refused(opened):
    with pytest.raises(VeinsumError, match=r"a\.srt: not SRT or WebVTT"):
        opened("The bridge is safe.\n\nIt stays open.\n", "a.srt")

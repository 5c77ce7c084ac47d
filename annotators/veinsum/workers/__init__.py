"""Worker processes for corpora, the server and calibration, and threads for one long text."""

import gc


def collect_garbage_rarely() -> None:
    """Only for a process that is all ours. Analysis makes many lasting objects and few cycles."""
    gc.set_threshold(200_000, 5, 5)

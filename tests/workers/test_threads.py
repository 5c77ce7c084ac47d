import threading
from itertools import count, islice

import pytest

from veinsum.workers.threads import core_count, map_on_cores


@pytest.mark.skipif(core_count() < 2, reason="needs two cores")
def test_two_items_are_worked_on_at_once_and_come_back_in_order(monkeypatch):
    monkeypatch.delenv("OMP_NUM_THREADS", raising=False)
    before, both = threading.active_count(), threading.Barrier(2, timeout=20)

    def square(number):
        if number < 2:
            both.wait()
        return number * number

    assert list(islice(map_on_cores(square, count()), 50)) == [number * number for number in range(50)]
    assert threading.active_count() == before


def test_a_worker_of_a_pool_keeps_to_its_own_thread(monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    assert set(map_on_cores(lambda _: threading.get_ident(), range(9))) == {threading.get_ident()}

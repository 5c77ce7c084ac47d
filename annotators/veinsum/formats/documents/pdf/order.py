"""The order in which a page's lines are read: the stored one, unless their places contradict it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from veinsum.formats.documents.pdf.page import Line

MAX_STACKS = 500
"""A page with more is a map or a chart, and has no order to find."""


def reading_order(lines: Sequence[Line]) -> list[Line]:
    """Also tells each line where its column ends."""
    stacks = _stacks(lines)
    if len(stacks) > MAX_STACKS:
        return list(lines)
    for stack in stacks:
        _set_margins(stack, lines)
    return [line for index in _sorted(stacks) for line in stacks[index]] if stacks else []


def _stacks(lines: Sequence[Line]) -> list[list[Line]]:
    """Lines that stand closely under one another, in the order in which their first lines are stored."""
    stacks: list[list[Line]] = []
    for line in lines:
        above = (stack for stack in reversed(stacks[-4:]) if _is_under(line, stack))
        if stack := next(above, None):
            stack.append(line)
        else:
            stacks.append([line])
    return stacks


def _is_under(line: Line, stack: Sequence[Line]) -> bool:
    last = stack[-1]
    if not (line.overlaps(last) and 0.3 < (last.baseline - line.baseline) / line.size < 1.9):
        return False
    return (
        abs(line.left - last.left) < 4 * line.size
        or abs(line.right - last.right) < line.size
        or line.stored == last.stored + 1
    )


def _set_margins(stack: Sequence[Line], page: Sequence[Line]) -> None:
    """A few short lines show no margin, so theirs is that of the nearest text in their column."""
    for number, line in enumerate(stack):
        near = stack[max(number - 4, 0) : number + 5]
        edge = max(each.right for each in near)
        is_justified = sum(each.right > edge - 1 and each.text.count(" ") > 2 for each in near) > 2
        if not is_justified and (len(stack) < 4 or max(each.width for each in near) < 20 * line.size):
            alike = (
                each
                for each in page
                if abs(each.left - line.left) < 3 * line.size and abs(each.size - line.size) < 0.3 * line.size
            )
            near = sorted(alike, key=lambda each: abs(each.baseline - line.baseline))[:9]
        line.margin = max(each.right for each in near)


def _sorted(stacks: Sequence[Sequence[Line]]) -> list[int]:
    """A stack waits for those above it in its column, and for those beside it on its left."""
    left, right, top, bottom = np.array([_box(stack) for stack in stacks]).T
    shares_column = np.minimum.outer(right, right) - np.maximum.outer(left, left) > 2
    is_level = np.minimum.outer(top, top) > np.maximum.outer(bottom, bottom)
    precedes = np.where(shares_column, np.greater.outer(top, top), is_level & np.less.outer(left, left))
    waiting = np.ones(len(stacks), bool)
    order: list[int] = []
    while waiting.any():
        free = np.flatnonzero(waiting & ~precedes[waiting].any(axis=0)).tolist() or [int(waiting.argmax())]
        chosen = _first_needed(precedes, waiting)
        if order:
            last = order[-1]
            size = stacks[last][-1].size
            below = [each for each in free if shares_column[last, each] and top[each] < top[last]]
            is_next_cell = (
                last + 1 in free
                and abs(top[last + 1] - top[last]) < 2
                and stacks[last][-1].stored < stacks[last + 1][0].stored
            )
            close = [each for each in below if bottom[last] - top[each] < 3 * size]
            chosen = (
                last + 1
                if is_next_cell or (last + 1 in free and not close)
                else max(below, key=top.__getitem__, default=chosen)
            )
        order.append(chosen)
        waiting[chosen] = False
    return order


def _first_needed(precedes: NDArray[np.bool], waiting: NDArray[np.bool]) -> int:
    """The first stack stored, or what it waits for: a caption is often stored after the text below it."""
    untried = waiting.copy()
    stack = int(untried.argmax())
    while True:
        untried[stack] = False
        if not (before := precedes[:, stack] & untried).any():
            return stack
        stack = int(before.argmax())


def _box(stack: Sequence[Line]) -> tuple[float, float, float, float]:
    left, right = min(line.left for line in stack), max(line.right for line in stack)
    return left, right, stack[0].baseline + 0.7 * stack[0].size, stack[-1].baseline

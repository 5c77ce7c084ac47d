"""Developing trees, and adjunction and substitution on their right frontier (D5.1 3.3.3).

Nothing here is ever changed in place, so the trees of a beam share all that they have in common.
"""

from collections.abc import Iterator
from typing import NamedTuple


class Subtree(NamedTuple):
    """A finished tree over the clauses `first` to `last`."""

    first: int
    last: int
    head: tuple[int, ...]
    nuc: str = ""
    left: Subtree | None = None
    right: Subtree | None = None

    def joins(self) -> Iterator[tuple[int, int, str]]:
        pending = [self]
        while pending:
            first, last, _, nuc, left, right = pending.pop()
            if left and right:
                yield first, last, nuc
                pending += left, right


def leaf(clause: int) -> Subtree:
    return Subtree(clause, clause, (clause,))


def join(left: Subtree, nuc: str, right: Subtree) -> Subtree:
    return Subtree(left.first, right.last, _joint_head(left.head, nuc, right.head), nuc, left, right)


def _joint_head(left: tuple[int, ...], nuc: str, right: tuple[int, ...]) -> tuple[int, ...]:
    return left if nuc == "N_S" else right if nuc == "S_N" else left + right


class Place(NamedTuple):
    """A node of the right frontier, with the way from it up to the root."""

    unit: int
    """The first unit under the node."""
    expects: str = ""
    """Where the node has an open substitution node for its right sibling: the nuclearity of the two."""
    above: Relation | None = None


class Relation(NamedTuple):
    """A node of the right frontier as its right child sees it."""

    place: Place
    left: Subtree
    nuc: str


class Site(NamedTuple):
    """A place with the tree that hangs there. A whole developing tree is given by its lowest site."""

    place: Place
    subtree: Subtree


def right_frontier(lowest: Site) -> list[Site]:
    """From the lowest node up. Under an open substitution node this is the internal right frontier."""
    sites = [lowest]
    place, subtree = lowest
    while place.above and not place.expects:
        place, left, nuc = place.above
        subtree = join(left, nuc, subtree)
        sites.append(Site(place, subtree))
    return sites


def adjoin(site: Site, nuc: str, unit: int, material: Subtree, expects: str = "") -> Site:
    """An alpha tree `(* m)`, or with an expectation a beta tree `(* (m ↓))`."""
    return Site(Place(unit, expects, Relation(site.place, site.subtree, nuc)), material)


def substitute(site: Site, unit: int, material: Subtree, expects: str = "") -> Site:
    """A delta tree `m`, or with an expectation a gamma tree `(m ↓)`, in the open node beside a site."""
    fulfilled = Site(site.place._replace(expects=""), site.subtree)
    return adjoin(fulfilled, site.place.expects, unit, material, expects)


def ancestors(place: Place) -> Iterator[Relation]:
    while place.above:
        yield place.above
        place = place.above.place


def referentiality_domain(place: Place) -> list[int]:
    """The part of a node's vein that comes before it, which no later operation changes."""
    domain: list[int] = []
    simplified = False
    for _, left, nuc in ancestors(place):
        if nuc != "S_N" or not simplified:
            domain[:0] = left.head
        simplified |= nuc == "N_S"
    return domain


def principal_vein(lowest: Site) -> tuple[int, ...]:
    """The root's vein, as far as the tree has come."""
    head = lowest.subtree.head
    for _, left, nuc in ancestors(lowest.place):
        head = _joint_head(left.head, nuc, head)
    return head

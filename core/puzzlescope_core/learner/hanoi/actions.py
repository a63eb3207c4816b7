"""Moves as a program tells them, before any rule is applied."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from puzzlescope_core.learner.hanoi.runs import HanoiRun


class Action(NamedTuple):
    source: str
    target: str
    disc: str | None
    """The program's name for it, if it gives one."""
    event: int
    follows_gap: bool = False
    """Whether a line lies between it and the action before."""
    lead: int | None = None
    """Between lists: how many more items the source has than the target."""


def pegs_in(actions: Sequence[Action]) -> list[str]:
    """Return their names in the order of their first use."""
    return list(dict.fromkeys(name for action in actions for name in action[:2]))


def without_strays(actions: Sequence[Action], known_pegs: Collection[str] = ()) -> list[Action]:
    """Drop matches that share no peg with the moves, as "Welcome to Hanoi" beside "A to C"."""
    pairs = Counter(action[:2] for action in actions)
    groups: list[set[str]] = []
    for pair in pairs:
        joined = [group for group in groups if not group.isdisjoint(pair)]
        groups = [group for group in groups if group not in joined] + [set(pair).union(*joined)]
    if len(groups) < 2 and not known_pegs:
        return list(actions)
    known = [group for group in groups if not group.isdisjoint(known_pegs)]
    pegs = max(
        known or ([] if known_pegs else groups),
        key=lambda group: sum(times for pair, times in pairs.items() if pair[0] in group),
        default=set(),
    )
    return [action for action in actions if action.source in pegs]


def actions_between_lists(run: HanoiRun) -> list[Action]:
    """Two lists may have one name, so such names are replaced by letters."""
    used = sorted({number for one in run.transfers for number in (one.source, one.target)})
    names = {number: run.list_names[number] for number in used}
    if len(set(names.values())) < len(names):
        names = {number: chr(ord("A") + place) for place, number in enumerate(used)}
    return [
        Action(names[source], names[target], item, event, lead=lead)
        for event, item, source, target, lead in run.transfers
    ]


def are_discs(actions: Sequence[Action]) -> bool:
    """Say whether the items that pass between lists are all different, and began on one list."""
    places: dict[str | None, str] = {}
    for action in actions:
        if places.get(action.disc, actions[0].source) != action.source:
            return False
        places[action.disc] = action.target
    return len(places) <= (actions[0].lead or 0)

"""The running method as a short listing, with its real arguments."""

from typing import NamedTuple

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.hanoi.script import HEADER, HanoiScript
from puzzlescope.hanoi.wording import call_text, move_text
from puzzlescope_core.hanoi import Method, Move, Rule, solve
from puzzlescope_core.hanoi.for_app import (
    PEG_NAMES,
    Activation,
    Call,
    Recipe,
    body,
    detour,
    direct,
    frame_stewart,
    recipe,
)

_SIGNATURE = "move(n, from → to):"
_BASE_CASE = tr_noop("if n = 0: return")
_CASES: dict[Recipe, str] = {
    direct: tr_noop("as from → to is allowed:"),
    detour: tr_noop("as from → to is forbidden:"),
}
_BODIES: dict[Recipe, tuple[str, ...]] = {  # one line for each action of the recipe
    direct: ("move(n−1, from → via)", tr_noop("disc n: from → to"), "move(n−1, via → to)"),
    detour: (
        "move(n−1, from → to)",
        tr_noop("disc n: from → via"),
        "move(n−1, to → from)",
        tr_noop("disc n: via → to"),
        "move(n−1, from → to)",
    ),
    frame_stewart: (
        "move(k, from → via)",
        tr_noop("move(n−k, from → to), not via"),
        "move(k, via → to)",
    ),
}


class Listing(NamedTuple):
    header: str
    lines: list[str]
    running: int | None = None
    """An index into header and lines together."""
    arguments: str = ""
    running_as: str = ""
    """The running line with the arguments filled in."""


def listing_of(script: HanoiScript, move: Move | None, activation: Activation | None) -> Listing:
    solution = script.solution
    running_as = move_text(move) if move else ""
    if solution.method is Method.ITERATIVE:
        rules = [tr("1. move disc 1 to the next peg"), tr("2. make the only other move")]
        return Listing(
            tr("until done, in turn:"), rules, move and min(move.disc, 2), "", running_as
        )
    if activation is None and not script.is_whole_tower:
        running = move and 1
        return Listing(tr("until done:"), [tr("follow a shortest way")], running, "", running_as)
    call = (activation or next(solve(solution.puzzle).steps(1)).stack[0]).call
    preamble = [_BASE_CASE] if call.rule is Rule.CLASSIC else [_BASE_CASE, _CASES[recipe(call)]]
    lines = [tr(line) for line in (*preamble, *_BODIES[recipe(call)])]
    listing = Listing(_SIGNATURE, lines, None, _arguments(call))
    if activation is None:
        return listing
    if activation.line == HEADER:
        return listing._replace(running=0, running_as=call_text(call))
    action = body(call)[activation.line]
    running_as = call_text(action) if isinstance(action, Call) else move_text(action)
    return listing._replace(running=1 + len(preamble) + activation.line, running_as=running_as)


def _arguments(call: Call) -> str:
    source, target, spare = (PEG_NAMES[peg] for peg in (call.source, call.target, call.spares[0]))
    first = body(call)[0]
    parks = f" k={first.discs}" if recipe(call) is frame_stewart and isinstance(first, Call) else ""
    return f"n={call.discs}{parks} from={source} to={target} via={spare}"

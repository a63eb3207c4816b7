"""Each textbook function in words, line for line."""

from puzzlescope.common.i18n import tr, tr_noop

_BASE = tr_noop("if n = 0:"), "    " + tr_noop("return")
_ACROSS, _TO_VIA, _FROM_VIA = (
    tr_noop("move disc n: source → target"),
    tr_noop("move disc n: source → via"),
    tr_noop("move disc n: via → target"),
)
_DIRECT = "@(n − 1, source → via, target)", _ACROSS, "@(n − 1, via → target, source)"
_ONWARD = "@(n − 1, source → target, via)"
_DETOUR = _ONWARD, _TO_VIA, "@(n − 1, target → source, via)", _FROM_VIA, _ONWARD
_HEAD = "@(n, source → target, via):"
_ELSE = tr_noop("else:")


def _within(*lines: str) -> tuple[str, ...]:
    return tuple(f"    {line}" for line in lines)


_FUNCTIONS = {  # @ stands for the function's name
    "hanoi": (_HEAD, *_within(*_BASE, *_DIRECT)),
    "adjacent": (_HEAD, *_within(*_BASE, *_DETOUR)),
    "cyclic": (
        _HEAD,
        *_within(*_BASE, tr_noop("if target is the next peg round:")),
        *_within(*_within(*_DIRECT), _ELSE, *_within(*_DETOUR)),
    ),
    "frame_stewart": (
        "@(n, source → target, spares):",
        *_within(
            *_BASE,
            tr_noop("k = the best number of discs to park"),
            tr_noop("via = the spare peg that they wait on"),
            tr_noop("rest = the other spare pegs"),
            "@(k, source → via, rest + target)",
            tr_noop("if n − k = 1:"),
            *_within(tr_noop("move that disc: source → target")),
            _ELSE,
            *_within("@(n − k, source → target, rest)"),
            "@(k, via → target, rest + source)",
        ),
    ),
    "iterative": (
        "@(n):",
        *_within(
            tr_noop("stack the n discs on a"),
            tr_noop("here, ahead, behind = disc 1's circle"),
            tr_noop("for each move from 1 to 2ⁿ − 1:"),
        ),
        *_within(
            *_within(
                tr_noop("if move is odd:"),
                *_within("source, target = here, ahead", tr_noop("turn the circle on by one peg")),
                tr_noop("else if ahead has the smaller top disc:"),
                *_within("source, target = ahead, behind"),
                _ELSE,
                *_within("source, target = behind, ahead"),
                tr_noop("put source's top disc on target"),
                tr_noop("say source → target"),
            )
        ),
    ),
}


def pseudocode(function: str) -> tuple[str, ...]:
    return tuple(
        line.replace(line.strip(), tr(line.strip())).replace("@", function)
        for line in _FUNCTIONS[function]
    )

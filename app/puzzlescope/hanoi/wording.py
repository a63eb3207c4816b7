"""What the Hanoi tab says."""

from collections.abc import Sequence

from puzzlescope.common.i18n import tr, tr_noop, trn
from puzzlescope.hanoi.program import function_of
from puzzlescope.hanoi.script import HanoiMoment, HanoiScript
from puzzlescope_core.hanoi import Method, Move, Position, Puzzle, Rule
from puzzlescope_core.hanoi.recursive import Call, body, detour, frame_stewart, recipe
from puzzlescope_core.hanoi.rules import PEG_NAMES
from puzzlescope_core.hanoi.solution import Step

METHODS = {Method.RECURSIVE: tr_noop("Recursive"), Method.ITERATIVE: tr_noop("Iterative")}
VARIANTS = {
    (3, Rule.CLASSIC.value): tr_noop("Classic"),
    (4, Rule.CLASSIC.value): tr_noop("4 pegs"),
    (5, Rule.CLASSIC.value): tr_noop("5 pegs"),
    (6, Rule.CLASSIC.value): tr_noop("6 pegs"),
    (3, Rule.CYCLIC.value): tr_noop("Cyclic"),
    (3, Rule.ADJACENT.value): tr_noop("Adjacent only"),
}

_YEAR = 365.25 * 86_400
_UNITS = (  # seconds in one, and its singular and plural
    (1, tr_noop("{n} second"), tr_noop("{n} seconds")),
    (60, tr_noop("{n} minute"), tr_noop("{n} minutes")),
    (3600, tr_noop("{n} hour"), tr_noop("{n} hours")),
    (86_400, tr_noop("{n} day"), tr_noop("{n} days")),
    (_YEAR, tr_noop("{n} year"), tr_noop("{n} years")),
)
# Chinese counts in ten-thousands, so a translation chooses between {n} and the same in its unit.
_LONG_UNITS = (
    (1e6, 1e4, tr_noop("{n} million years")),
    (1e9, 1e8, tr_noop("{n} billion years")),
    (1e12, 1e12, tr_noop("{n} trillion years")),
)


def call_text(puzzle: Puzzle, call: Call) -> str:
    """The name of its function, with its arguments in their order."""
    spares = " ".join(PEG_NAMES[peg] for peg in call.spares)
    route = f"{PEG_NAMES[call.source]} → {PEG_NAMES[call.target]}"
    return f"{function_of(puzzle)}({call.discs}, {route}, {spares})"


def move_text(move: Move) -> str:
    return tr("disc {disc}: {source} → {target}", **move_values(move))


def move_values(move: Move) -> dict[str, object]:
    return {"disc": move.disc, "source": PEG_NAMES[move.source], "target": PEG_NAMES[move.target]}


def large_number(number: float) -> str:
    """In full up to 2⁶⁴, and as a power of ten beyond."""
    return f"{number:,}" if number <= 2**64 else _scientific(number)


def power_of_ten(power: int) -> str:
    raised = str(power).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))
    return f"{10**power:,}" if power < 4 else f"10{raised}"


def duration(seconds: float) -> str:
    years = seconds / _YEAR
    if years >= 1e15:
        return tr("{n} years", n=_scientific(years))
    for size, myriad_size, text in reversed(_LONG_UNITS):
        if years >= 2 * size:
            rounded = float(f"{years:.3g}")
            return tr(text, n=f"{rounded / size:,.10g}", myriads=f"{rounded / myriad_size:,.10g}")
    size, one, many = next((unit for unit in reversed(_UNITS) if seconds >= 2 * unit[0]), _UNITS[0])
    return trn(one, many, round(seconds / size))


def step_sentence(script: HanoiScript, moment: HanoiMoment) -> str:
    step = moment.step
    if step.number == script.length and moment.progress == 1:
        return _closing(script)
    if step.move is None:
        return _opening(script)
    if moment.racing:
        return tr("The moves are too quick to follow. Pause or slow down to see why each is made.")
    return move_sentence(script, step, step.move)


def position_in_words(puzzle: Puzzle, position: Position, names: Sequence[str] = PEG_NAMES) -> str:
    """For someone who cannot see it. Each peg's discs are listed from the bottom up."""
    sentences = []
    for peg, name in enumerate(names[: puzzle.pegs]):
        discs = ", ".join(str(n) for n in range(puzzle.discs, 0, -1) if position[n - 1] == peg)
        text = tr_noop("Peg {peg} has {discs}.") if discs else tr_noop("Peg {peg} is empty.")
        sentences.append(tr(text, peg=name, discs=discs))
    return " ".join(sentences)


def rule_sentence(puzzle: Puzzle) -> str:
    if puzzle.rule is Rule.CYCLIC:
        return tr("Discs only go round the circle a → b → c → a, and never onto a smaller one.")
    if puzzle.rule is Rule.ADJACENT:
        return tr("Discs only go to a neighbouring peg, and never onto a smaller one.")
    return tr("Discs go one at a time, and never onto a smaller one.")


def method_in_words(script: HanoiScript) -> str:
    puzzle = script.puzzle
    if script.solution.method is Method.ITERATIVE:
        idea = tr(
            "Odd moves take disc 1 one peg on round the circle {circle}. "
            "Even moves make the only other move that is allowed.",
            circle="a → c → b → a" if puzzle.discs % 2 else "a → b → c → a",
        )
    elif puzzle.pegs > 3:
        idea = tr(
            "Some small discs are parked on a spare peg, the others go across without that peg, "
            "and the parked ones follow."
        )
    else:
        idea = tr("Before a disc moves, the smaller ones go out of its way, by the same method.")
    return tr("{first} {then}", first=_opening(script), then=idea)


def _scientific(number: float) -> str:
    digits, power = f"{number:.2e}".split("e+")
    return f"{digits} × {power_of_ten(int(power))}"


def _opening(script: HanoiScript) -> str:
    puzzle = script.solution.puzzle
    if not script.is_whole_tower:
        return trn(
            "The shortest way from here takes {n} move.",
            "The shortest way from here takes {n} moves.",
            script.solution.length,
        )
    goal = PEG_NAMES[puzzle.pegs - 1]
    return tr("The tower must get from a to {goal}. {rule}", goal=goal, rule=rule_sentence(puzzle))


def _closing(script: HanoiScript) -> str:
    moves = script.solution.length
    if script.is_whole_tower and script.solution.puzzle.pegs > 4:
        return trn(
            "Done in {n} move, the best known. Try more discs, or try it yourself.",
            "Done in {n} moves, the best known. Try more discs, or try it yourself.",
            moves,
        )
    return trn(
        "Done in {n} move, the fewest possible. Try more discs, or try it yourself.",
        "Done in {n} moves, the fewest possible. Try more discs, or try it yourself.",
        moves,
    )


def move_sentence(script: HanoiScript, step: Step, move: Move) -> str:
    values = move_values(move)
    if script.solution.method is Method.ITERATIVE:
        if move.disc == 1:
            return tr(
                "Disc 1 goes from {source} to {target}: one peg on around its circle.", **values
            )
        return tr(
            "Disc {disc} goes from {source} to {target}: the only move that leaves disc 1 alone.",
            **values,
        )
    if step.stack and recipe(step.stack[-1].call) is detour and step.stack[-1].line == 1:
        return tr(
            "Disc {disc} goes from {source} to {target}, since it may not go straight on.", **values
        )
    if len(step.stack) < 2:
        if script.is_whole_tower:
            return tr(
                "Disc {disc}, the largest, is free and goes from {source} to {target}.", **values
            )
        return tr(
            "Disc {disc} goes from {source} to {target}, on a shortest way to the goal.", **values
        )
    caller, line, _ = step.stack[-2]
    if line == len(body(caller)) - 1:
        return tr(
            "Disc {disc} goes from {source} to {target}, to rebuild the tower on disc {next}.",
            next=step.stack[-1].call.largest + 1,
            **values,
        )
    if recipe(caller) is frame_stewart and line == 1:
        return tr(
            "Disc {disc} goes from {source} to {target}, while smaller discs are parked on {park}.",
            park=PEG_NAMES[caller.spares[0]],
            **values,
        )
    return tr(
        "Disc {disc} goes from {source} to {target}, to clear the way for disc {next}.",
        next=step.stack[-1].call.largest + 1,
        **values,
    )

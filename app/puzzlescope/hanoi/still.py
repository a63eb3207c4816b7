"""A state of the Hanoi tab as a picture."""

from functools import partial

from puzzlescope.hanoi.drawing.scene import Scene
from puzzlescope.hanoi.narration.narrator import HanoiNarrator
from puzzlescope.hanoi.narration.questions import question_before
from puzzlescope.hanoi.script import HanoiScript
from puzzlescope.narration.source import Language
from puzzlescope.narration.still import Still, watched_still
from puzzlescope_core.hanoi import Method, solve
from puzzlescope_core.hanoi.state import HanoiState
from puzzlescope_core.state import MY_CODE
from puzzlescope_core.work import Work


def still_of(state: HanoiState, asks: bool) -> Work[Still]:
    puzzle = state.puzzle
    if state.mode != "watch" or state.method == MY_CODE:
        return Still(Scene(puzzle, state.positions[-1]).paint, code=state.code)
    is_iterative = state.method == Method.ITERATIVE and puzzle.is_classic
    script = HanoiScript(solve(puzzle, Method.ITERATIVE if is_iterative else Method.RECURSIVE))
    ask = partial(question_before, script) if asks else None
    return (yield from watched_still(HanoiNarrator(script), state, list(Language), ask))

"""A state as one picture, made without a window, for a lesson's slides."""

from collections.abc import Callable
from typing import Any, NamedTuple

from puzzlescope.common.painting import Paint
from puzzlescope.narration.extras import Extra
from puzzlescope.narration.illustration import Illustration
from puzzlescope.narration.narrator import Narrator
from puzzlescope.narration.question import Question
from puzzlescope.narration.source import Language
from puzzlescope.playback.playhead import Playhead
from puzzlescope.playback.script import Moment, Script
from puzzlescope_core import PuzzleError
from puzzlescope_core.state import State
from puzzlescope_core.work import Work

_MOST_STEPS = 100_000


class Still(NamedTuple):
    paint: Paint
    question: Question | None = None
    code: str | None = None
    """The learner's, which is shown and never run."""


StillOf = Callable[[State, bool], Work[Still]]
"""From a state, and whether the next step is asked about."""


def watched_still(
    narrator: Narrator[Any, Any],
    state: State,
    languages: list[Language],
    ask: Callable[[Any], Work[Question | None]] | None,
) -> Work[Still]:
    script = narrator.script
    step = yield from _step_of(script, state.step)
    moment = _moment_at(narrator, step, state)
    question = None
    if ask and not script.is_last(step):
        question = yield from ask(next(filter(None, script.steps(step.number + 1))))
    if question and question.scene:  # the stack of choices would give the answer away
        return Still(question.scene, question)
    extras = [Extra.CODE, Extra.STACK] if state.panels and state.page == "code" else []
    extras += [] if question else [Extra.SENTENCE]
    language = next((one for one in languages if one == state.language), Language.PYTHON)
    has_tree = "wide_tree" in state.switches or state.page == "tree"
    has_tree &= question is None  # it would show what is to come
    illustration = Illustration(narrator, extras, language, has_tree)
    return Still(illustration.painter_of((question and question.moment) or moment), question)


def _step_of(script: Script[Any, Any], number: int) -> Work[Any]:
    """Or the last. A search is played on to it, which fills its tree."""
    if script.length is not None:
        return next(script.steps(min(number, script.length)))
    step = script.start
    following = filter(None, script.steps(1))
    while step.number < number and not script.is_last(step):
        if step.number == _MOST_STEPS:
            most = f"{_MOST_STEPS:,}"
            raise PuzzleError("A slide can show a search's first {most} steps.", most=most)
        step = next(following)
        script.on_first_reached(step)
        yield
    return step


def _moment_at(narrator: Narrator[Any, Any], step: Any, state: State) -> Moment[Any, Any]:
    script = narrator.script
    if "by_line" not in state.switches:
        return Moment(step)
    shown = (script.details(step), script.closing_details(step) if script.is_last(step) else ())
    has_misfits = "misfits" in state.switches
    before, after = (
        [d for d in one if has_misfits or type(d) is script.line_kind] for one in shown
    )
    beats = Playhead(step, before, after).beats
    beat = -1 if state.beat is None else min(state.beat, len(beats) - 1)
    return Moment(step, beats[beat], by_line=True)

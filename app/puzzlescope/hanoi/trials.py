"""Chooses what marks a lesson's task in this tab."""

from puzzlescope.hanoi.play.trial import MoveTrial
from puzzlescope.hanoi.tab import HanoiTab
from puzzlescope.tab_parts.mode import TRY
from puzzlescope.tab_parts.trials import Trial, watch_trial
from puzzlescope_core.lessons.lesson import Stop


def trial_for(tab: HanoiTab, stop: Stop) -> Trial:
    if tab.mode.title == TRY:
        return MoveTrial(tab, stop, tab.trying.game)
    return watch_trial(tab, stop)

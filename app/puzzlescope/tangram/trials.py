"""Chooses what marks a lesson's task in this tab."""

from puzzlescope.tab_parts.mode import TRY
from puzzlescope.tab_parts.trials import Trial, watch_trial
from puzzlescope.tangram.play.trial import LayTrial
from puzzlescope.tangram.tab import TangramTab
from puzzlescope_core.lessons.lesson import Stop


def trial_for(tab: TangramTab, stop: Stop) -> Trial:
    if tab.mode.title == TRY:
        return LayTrial(tab, stop, tab.trying.game)
    return watch_trial(tab, stop)

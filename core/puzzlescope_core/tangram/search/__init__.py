"""The searches, narrated or at full speed. `__all__` is what the app may use."""

from puzzlescope_core.tangram.search.certainty import Certainty, certainty_of
from puzzlescope_core.tangram.search.collection import LayoutCollection
from puzzlescope_core.tangram.search.comparison import Score, first_cavity_verdicts
from puzzlescope_core.tangram.search.enumeration import counting, judged_count, listing, quick_count
from puzzlescope_core.tangram.search.narrated import Node
from puzzlescope_core.tangram.search.rounded import may_be_true, measured
from puzzlescope_core.tangram.search.strategies import Plan, Reason, attempts
from puzzlescope_core.tangram.search.walk import Progress

__all__ = [
    "Certainty",
    "LayoutCollection",
    "Node",
    "Plan",
    "Progress",
    "Reason",
    "Score",
    "attempts",
    "certainty_of",
    "counting",
    "first_cavity_verdicts",
    "judged_count",
    "listing",
    "may_be_true",
    "measured",
    "quick_count",
]

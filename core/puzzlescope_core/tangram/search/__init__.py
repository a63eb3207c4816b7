"""The searches, narrated or at full speed. `__all__` is what the app may use."""

from puzzlescope_core.tangram.search.collection import LayoutCollection
from puzzlescope_core.tangram.search.comparison import Score, first_cavity_verdicts
from puzzlescope_core.tangram.search.enumeration import counting, listing, quick_count
from puzzlescope_core.tangram.search.narrated import Node
from puzzlescope_core.tangram.search.strategies import Plan, Reason, attempts
from puzzlescope_core.tangram.search.walk import Progress

__all__ = [
    "LayoutCollection",
    "Node",
    "Plan",
    "Progress",
    "Reason",
    "Score",
    "attempts",
    "counting",
    "first_cavity_verdicts",
    "listing",
    "quick_count",
]

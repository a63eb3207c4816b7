"""From a user's file to an exact figure. docs/importing.md has the formats and the method.

source    the file, with coordinates of its own
page      what a person would see of it, in pixels
thing     what stands out from its ground there; a patch is shaped like a single piece
target    the outline of some things in the drawing: y upwards, and scaled to the pieces' area
snap      to recognise a target's corners as exact numbers
fit       to cover a target with loose pieces, within a tolerance
weld      to make a loose layout exact
"""

from puzzlescope_core.tangram.importing.imported import Imported
from puzzlescope_core.tangram.importing.pipeline import import_figure, import_figures

__all__ = ["Imported", "import_figure", "import_figures"]

"""A run as a film, slides or a handout. Importing this needs Qt's libraries."""

from argparse import Namespace
from typing import Any

from puzzlescope.common.theme import LIGHT
from puzzlescope.export.film import film_format
from puzzlescope.export.handout import handout_format
from puzzlescope.export.slides import slides_format
from puzzlescope.export.spec import Format
from puzzlescope.narration.illustration import Illustration
from puzzlescope.narration.narrator import Narrator
from puzzlescope.narration.source import Language


def illustration_of(narrator: Narrator[Any, Any], options: Namespace) -> Illustration:
    return Illustration(
        narrator, options.show, Language(options.language), options.tree, options.line_by_line
    )


def narration_formats(narrator: Narrator[Any, Any], options: Namespace) -> dict[str, Format]:
    if options.slides:
        return {"pdf": slides_format(illustration_of(narrator, options), LIGHT)}
    if options.handout:
        return {"pdf": handout_format(narrator, options.blank, Language(options.language))}
    return {"gif": film_format(illustration_of(narrator, options), LIGHT)}

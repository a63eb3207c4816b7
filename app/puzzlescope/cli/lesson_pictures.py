"""What `puzzlescope lesson` must draw: slides, and questions about steps.

Importing this needs Qt's libraries.
"""

from argparse import Namespace

from puzzlescope.cli.output import save
from puzzlescope.common.i18n import use_language
from puzzlescope.common.theme import LIGHT
from puzzlescope.lessons.slides import slides_spec
from puzzlescope.lessons.step_keys import step_key
from puzzlescope.shell.tabs import still_of
from puzzlescope_core.classwork.answers import StepKey
from puzzlescope_core.lessons.lesson import Lesson, Stop
from puzzlescope_core.work import Work


def write(lesson: Lesson, options: Namespace) -> None:
    use_language(options.lang)
    spec = slides_spec(lesson, still_of, LIGHT)
    save(spec, options.out, spec.items)


def key_of(stop: Stop) -> Work[StepKey]:
    return step_key(still_of, stop)

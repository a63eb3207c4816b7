"""Lessons, a learner's answers, and their files.

state    all that the window shows of a puzzle
stop     a state with a caption, and perhaps a task
lesson   a list of stops
attempt  one answer to a task, as the solver marked it

`__all__` is what the app may use.
"""

from puzzlescope_core.lessons.answers import Answers, Attempt, Result
from puzzlescope_core.lessons.files import (
    ANSWERS_FORMAT,
    MOST_BYTES,
    SavedLesson,
    answers_to_json,
    built_lesson,
    checksum,
    lesson_to_json,
    read_file,
    state_to_json,
)
from puzzlescope_core.lessons.lesson import (
    LONGEST_TEXT,
    MOST_STOPS,
    Kind,
    Lesson,
    Quantity,
    Stop,
    Task,
    Text,
    in_language,
    tasks_for,
)
from puzzlescope_core.lessons.quantities import search_of, value_of

__all__ = [
    "ANSWERS_FORMAT",
    "LONGEST_TEXT",
    "MOST_BYTES",
    "MOST_STOPS",
    "Answers",
    "Attempt",
    "Kind",
    "Lesson",
    "Quantity",
    "Result",
    "SavedLesson",
    "Stop",
    "Task",
    "Text",
    "answers_to_json",
    "built_lesson",
    "checksum",
    "in_language",
    "lesson_to_json",
    "read_file",
    "search_of",
    "state_to_json",
    "tasks_for",
    "value_of",
]

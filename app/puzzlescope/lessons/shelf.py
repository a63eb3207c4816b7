"""Where lessons are: the built-in ones, the one that is open, and the answers so far. No Qt."""

from contextlib import suppress
from pathlib import Path
from zlib import crc32

from puzzlescope.common.files import replacing
from puzzlescope_assets import LESSON_NAMES, LESSONS
from puzzlescope_core import PuzzleError
from puzzlescope_core.lessons import (
    Answers,
    Lesson,
    answers_to_json,
    checksum,
    in_language,
    lesson_to_json,
    read_file,
)


def read_lesson(source: str | Path) -> Lesson:
    """A built-in one by its name, or a file."""
    lesson = read_file(LESSONS / f"{source}.json" if source in LESSON_NAMES else Path(source))
    if not isinstance(lesson, Lesson):
        raise PuzzleError("This file is no lesson.")
    return lesson


def no_answers(lesson: Lesson) -> Answers:
    attempts = dict.fromkeys(lesson.task_numbers, ())
    return Answers(in_language(lesson.title, "en"), checksum(lesson), attempts)


class Shelf:
    """Each change is written at once. It raises a PuzzleError if that fails."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._open = folder, folder / "open.json"

    def lesson_left_open(self) -> Lesson:
        return read_lesson(self._open)

    def keep_lesson(self, lesson: Lesson) -> None:
        _write(self._open, lesson_to_json(lesson))

    def answers_to(self, lesson: Lesson, player: str) -> Answers:
        blank = no_answers(lesson)
        with suppress(PuzzleError):
            kept = read_file(self._path_of(blank, player))
            if isinstance(kept, Answers) and kept.attempts.keys() == blank.attempts.keys():
                return kept
        return blank

    def keep_answers(self, answers: Answers, player: str) -> None:
        _write(self._path_of(answers, player), answers_to_json(answers))

    def _path_of(self, answers: Answers, player: str) -> Path:
        whose = crc32(f"{answers.checksum} {player}".encode(errors="replace"))
        return self._folder / f"answers-{whose:08x}.json"


def _write(path: Path, text: str) -> None:
    with replacing(path, make_folder=True) as file:
        file.write(text.encode())

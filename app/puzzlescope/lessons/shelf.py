"""The lesson that is open and each player's answers, as the store keeps them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple
from zlib import crc32

from puzzlescope.common.drawer import ANSWERS, LESSON, Replaced
from puzzlescope.common.store import StoredFile
from puzzlescope.lessons.built_in import built_in_lessons
from puzzlescope.lessons.wording import worded
from puzzlescope.tab_parts.services import Services
from puzzlescope_core import PuzzleError
from puzzlescope_core.lessons.answers import EARLIER_VERSION, Answers
from puzzlescope_core.lessons.files import (
    ANSWERS_FORMAT,
    LESSON_FORMAT,
    SavedLesson,
    answers_to_json,
    built_lesson,
    checksum,
    lesson_to_json,
    read_file,
)
from puzzlescope_core.lessons.lesson import Lesson, in_language
from puzzlescope_core.versioned import FileFormat

Use = Literal["taking", "editing", "unsaved"]

_USES: tuple[Use, ...] = "taking", "editing", "unsaved"


class OpenLesson(NamedTuple):
    lesson: Lesson
    use: Use | None
    """None if it has been closed."""
    place: int
    """The index of the stop that is shown."""


@dataclass
class _SavedOpenLesson(SavedLesson):
    use: Use | None = None
    place: int = 0


def no_answers(lesson: Lesson) -> Answers:
    attempts = dict.fromkeys(lesson.task_numbers, ())
    return Answers(in_language(lesson.title, "en"), checksum(lesson), attempts)


class Shelf:
    def __init__(self, services: Services) -> None:
        self._services = services
        kind: FileFormat[OpenLesson | None] = FileFormat(
            "lesson", LESSON_FORMAT.version, _SavedOpenLesson, self._built
        )
        self._open = StoredFile(services.store, "lessons/open.json", kind, _written, lambda: None)
        self._answers: dict[str, StoredFile[Answers]] = {}

    def left_open(self) -> OpenLesson | None:
        return self._open.read()

    def keep_open(self, now: OpenLesson | None) -> None:
        """A lesson that this would lose a stop of goes to the drawer, whichever window made it."""

        def change(old: OpenLesson | None) -> OpenLesson | None:
            if old and not (now and all(stop in now.lesson.stops for stop in old.lesson.stops)):
                self.put_in_drawer(old.lesson)
            return now

        self._open.change(change)

    def put_in_drawer(self, lesson: Lesson) -> None:
        if lesson in built_in_lessons():
            return
        with suppress(PuzzleError):  # it is too large for a file, as its author has been told
            self._services.drawer.put(LESSON, worded(lesson.title), lesson_to_json(lesson))

    def answers(
        self, like: Answers, player: str, earlier: Sequence[str] = ()
    ) -> StoredFile[Answers]:
        """Return the file of that player's answers to the same lesson."""
        name = f"lessons/{_name_of(like, player)}.json"
        blank = Answers(like.lesson, like.checksum, dict.fromkeys(like.attempts, ()))

        def with_every_task(saved: object) -> Answers:
            answers = ANSWERS_FORMAT.build(saved)
            return replace(answers, attempts={**blank.attempts, **answers.attempts})

        def carried_over() -> Answers:
            """Until there is a file of its own, those to an earlier version of the lesson."""
            if not earlier:
                return blank
            old = self.answers(replace(like, checksum=earlier[0]), player, earlier[1:]).read()
            attempts = {
                number: tuple(
                    one._replace(evidence=EARLIER_VERSION) for one in old.attempts[number]
                )
                for number in blank.attempts
            }
            return replace(old, checksum=like.checksum, attempts=attempts)

        kind = replace(ANSWERS_FORMAT, build=with_every_task)
        file = StoredFile(self._services.store, name, kind, answers_to_json, carried_over)
        return self._answers.setdefault(name, file)

    def replacing_with(self, new: Answers) -> Callable[[Answers], Answers]:
        """Return the change that puts these in the place of others, which go to the drawer."""

        def change(old: Answers) -> Answers:
            if old != new and (old.code or any(old.attempts.values())):
                self._services.drawer.put(ANSWERS, old.lesson, answers_to_json(old))
            return new

        return change

    def answers_of_nobody(self) -> Iterator[Replaced]:
        """Yield those of players who have been removed."""
        players = self._services.progress.names
        for path in (self._services.store.folder / "lessons").glob("answers-????????.json"):
            with suppress(OSError, PuzzleError):
                answers = read_file(path)
                if isinstance(answers, Answers) and not any(
                    path.stem == _name_of(answers, player) for player in players
                ):
                    text = answers_to_json(answers)
                    yield Replaced(ANSWERS, answers.lesson, text, path.stat().st_mtime)

    def _built(self, saved: _SavedOpenLesson) -> OpenLesson:
        found = OpenLesson(built_lesson(saved), saved.use, saved.place)
        if saved.use:
            return found
        settings = self._services.settings  # where release fc189fd kept these two
        use, index = (
            settings.get("lesson/use", _USES, None),
            settings.get("lesson/stop", range(201), 0),
        )
        return found._replace(use=use, place=index)


def _written(now: OpenLesson | None) -> str | None:
    return lesson_to_json(now.lesson, use=now.use, place=now.place) if now else None


def _name_of(answers: Answers, player: str) -> str:
    return f"answers-{crc32(f'{answers.checksum} {player}'.encode(errors='replace')):08x}"

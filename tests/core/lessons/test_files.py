import json
import random
from contextlib import suppress
from dataclasses import replace

import pytest

from puzzlescope_assets import LESSON_NAMES, LESSONS
from puzzlescope_core import PuzzleError
from puzzlescope_core.lessons.files import MOST_BYTES, checksum, lesson_to_json, read_file
from puzzlescope_core.tangram import textbook
from puzzlescope_core.tangram.questions import QUESTIONS
from puzzlescope_core.work import finish

ODD_VALUES = None, -1, 1.5, 10**30, "", "x", [], {}, [[]], True, "\ud800", float("nan")


def text_of(name):
    return (LESSONS / f"{name}.json").read_text("utf-8")


@pytest.mark.parametrize("name", LESSON_NAMES)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_round_trip_is_exact(name, encoding):
    saved = text_of(name).replace("\n", "\r\n").encode(encoding)
    assert lesson_to_json(read_file(saved)) == text_of(name)


def places_in(value):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list) and key != "parts":
            yield from places_in(value[key])


@pytest.mark.parametrize("name", LESSON_NAMES)
def test_any_damage_is_refused_or_harmless(name):
    chance, document, opened = random.Random(1), json.loads(text_of(name)), 0
    for holder, key in chance.choices(list(places_in(document)), k=200):
        sound, holder[key] = holder[key], chance.choice(ODD_VALUES)
        lesson = None
        with suppress(PuzzleError):
            lesson = read_file(json.dumps(document).encode())
        if lesson:
            assert read_file(lesson_to_json(lesson).encode()) == lesson
            opened += 1
        holder[key] = sound
    assert 0 < opened < 100


@pytest.mark.parametrize(
    ("change", "sentence"),
    [
        (lambda d: d.update(version=9), "newer"),
        (lambda d: d.update(format="puzzlescope-progress"), "another kind"),
        (lambda d: d.update(stops=[]), "from 1 to 200 stops"),
        (lambda d: d.update(stops=d["stops"] * 20), "from 1 to 200 stops"),
        (lambda d: d.update(title="x" * MOST_BYTES), "at most 4 MB"),
        (lambda d: d.update(title="x" * 1001), "at most 1,000 characters"),
        (lambda d: d["stops"][2]["task"].update(kind="lay"), "Stop 3 of this lesson is damaged"),
        (lambda d: d["stops"][1]["state"].update(moves="ab ab"), "Stop 2 of this lesson"),
    ],
)
def test_each_refusal_names_its_cause(change, sentence):
    document = json.loads(text_of("recursion"))
    change(document)
    with pytest.raises(PuzzleError, match=sentence):
        read_file(json.dumps(document).encode())


def test_rewording_keeps_answers_and_reordering_does_not():
    lesson = read_file(LESSONS / "recursion.json")
    first, second, *_ = lesson.stops
    assert checksum(lesson.spliced(0, 1, replace(first, caption={}))) == checksum(lesson)
    assert checksum(lesson.spliced(0, 2, second, first)) != checksum(lesson)


@pytest.mark.parametrize("stop", [2, 3, 12])
def test_the_numbers_are_the_textbooks(stop):
    state = read_file(LESSONS / "backtracking.json").stops[stop].state
    state, fits = replace(state, method="bottom-left"), []

    def search(space):
        if space.is_full:
            return 1
        fits.append(len(pieces := list(space.fits(space.corners[0]))))
        return sum(search(space.without(piece)) for piece in pieces)

    expected = {"layouts": search(textbook.Space.of(state.search.figure))}
    expected |= {"fits": fits[0], "placements": sum(fits)}
    expected |= {"dead-ends": fits.count(0)}
    assert {one: finish(QUESTIONS.numbers[one].value_in(state)) for one in expected} == expected

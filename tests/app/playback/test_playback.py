import threading
from itertools import count
from typing import NamedTuple

import pytest

from puzzlescope.playback.frames import FrameClock
from puzzlescope.playback.motion import MOST_AHEAD
from puzzlescope.playback.player import Player
from puzzlescope.playback.script import Script
from puzzlescope.playback.solver_thread import SolverThread
from tests.support.driver import HandClock


class Tick(NamedTuple):
    number: int


class Counting(Script):
    start = Tick(0)

    def __init__(self, length=10**30, fails_at=None):
        self.length, self.fails_at = length, fails_at
        self.made, self.threads, self.witnessed = 0, set(), []

    def steps(self, first):
        for number in range(first, self.length + 1):
            if number == self.fails_at:
                raise RuntimeError("broken")
            self.made += 1
            self.threads.add(threading.get_ident())
            yield Tick(number)

    def details(self, step):
        return ["a", "b"] if step.number else []

    def on_first_reached(self, step):
        self.witnessed.append(step.number)


@pytest.fixture
def clock(qapp):
    return HandClock()


@pytest.fixture
def solver(clock, qtbot):
    thread = SolverThread(clock)
    yield thread
    clock.stop()
    thread.shut_down()
    assert not thread.isRunning()


@pytest.fixture
def player(clock, solver):
    return Player(clock, solver, Counting())


@pytest.fixture
def settle(clock, solver, player):
    return lambda: clock.until(lambda: player.is_settled and solver.is_idle, solver)


@pytest.fixture
def run_for(clock, solver):
    def run(seconds, frames):
        for _ in range(frames):
            clock.until(lambda: solver.is_idle, solver, frame=0)
            clock.advance(seconds / frames)

    return run


@pytest.mark.parametrize("frames", [20, 200])
def test_time_goes_by_seconds_and_not_by_frames(player, run_for, frames):
    player.set_speed(4)
    player.play()
    run_for(0, 1)
    run_for(2.6, frames)
    assert (player.position, player.moment.progress) == (11, pytest.approx(0.4))


def test_a_new_speed_takes_effect_in_mid_move(player, run_for):
    player.set_speed(1)
    player.play()
    run_for(0, 1)
    run_for(0.2, 1)
    player.set_speed(4)
    run_for(0.1, 1)
    assert player.moment.progress == pytest.approx(0.6)


def test_the_worker_stays_a_bounded_distance_ahead(player, run_for):
    player.set_speed(10_000)
    player.play()
    run_for(2, 40)
    assert player.position > 15_000
    assert player.script.made - player.position <= 2 * MOST_AHEAD
    assert player.script.witnessed == list(range(1, len(player.script.witnessed) + 1))
    assert threading.get_ident() not in player.script.threads
    assert player.moment.racing


def test_pausing_finishes_the_move(player, run_for, settle):
    player.play()
    run_for(0, 1)
    run_for(0.1, 1)
    player.pause()
    settle()
    assert (player.position, player.moment.progress) == (1, 1)


def test_quick_presses_add_up_in_both_directions(player, settle):
    for direction, presses, position in (1, 150, 150), (-1, 140, 10), (-1, 99, 0), (1, 1, 1):
        for _ in range(presses):
            player.step_by(direction)
        settle()
        assert player.position == position


def test_stepping_back_plays_the_motion_in_reverse(player, run_for, settle):
    player.seek(500)
    settle()
    player.step_by(-1)
    run_for(0.1, 1)  # the step before is being fetched
    run_for(0.1, 1)
    assert (player.moment.step.number, player.moment.progress) == (500, pytest.approx(0.75))


def test_details_do_not_renumber_the_steps(player, settle):
    player.show_details(str, True)
    seen = []
    for direction in 1, 1, 1, 1, -1, -1, -1, -1:
        player.step_by(direction)
        settle()
        seen.append((player.position, player.moment.detail))
    forwards = [(0, "a"), (0, "b"), (1, None), (1, "a")]
    assert seen == [*forwards, *forwards[-2::-1], (0, None)]


def test_the_last_of_many_seeks_wins(player, settle):
    for number in 5, 10**29, 77, 2**64:
        player.seek(number)
    settle()
    assert player.position == 2**64


def test_events_of_a_replaced_run_are_dropped(player, clock, settle):
    player.seek(10**20)
    clock.advance(0)
    player.load(Counting(length=3))
    player.play()
    settle()
    assert player.script.witnessed == [1, 2, 3]


def test_an_exception_in_a_solver_stops_playback_and_is_reported(player, solver, settle):
    failures = []
    solver.failed.connect(failures.append)
    player.load(Counting(fails_at=4))
    player.play()
    settle()
    assert [str(failure) for failure in failures] == ["broken"]


def test_work_goes_on_with_nothing_being_painted(solver, qtbot):
    def work():
        yield from [None] * 10_000
        return "done"

    results = []
    solver.submit(work(), on_done=results.append)
    qtbot.waitUntil(lambda: results == ["done"])


def test_cancelling_closes_the_generator_and_silences_it(solver, qtbot):
    closed, events = [], []

    def endless():
        try:
            yield from count()
        finally:
            closed.append(True)

    run = solver.submit(endless(), events.extend)
    qtbot.waitUntil(lambda: bool(events))
    solver.cancel(run)
    delivered = len(events)
    qtbot.waitUntil(lambda: bool(closed) and solver.is_idle)
    assert len(events) == delivered


def test_chores_take_a_frame_each_and_none_is_left_when_the_clock_stops(qapp):
    frames, done, ticks = FrameClock(interval_ms=10**6), [], iter(range(3, -1, -1))
    frames.animate(lambda _: next(ticks) > 0)
    chores = [lambda name=name: done.append(name) for name in "abcd"]
    for chore in chores[0], *chores:
        frames.in_turn(chore)
    frames.after_frame(lambda: done.append("sentence"))
    seen = []
    for _ in range(4):
        frames.tick()
        for _ in range(5):
            qapp.processEvents()
        seen.append(len(done))
    assert (done, seen) == (["sentence", *"abcd"], [1, 2, 3, 5])


def test_the_solver_waits_until_the_frame_is_drawn(clock, solver):
    had_begun, events = [], []
    solver.submit(iter("abc"), events.extend)
    clock.after_frame(lambda: had_begun.append(solver.isRunning()))
    clock.advance(0.016)
    clock.until(lambda: solver.is_idle, solver)
    assert had_begun == [False]
    assert events == ["a", "b", "c"]

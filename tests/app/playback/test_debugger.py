import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from puzzlescope.narration.source import Language


def press(ui, *keys):
    for key in keys:
        ui.press(key)
        ui.settle()


def where(watch):
    listing = watch.narrator.listing(watch.player.moment, Language.PYTHON)
    return listing.lines[listing.running].strip(), dict(listing.variables)


@pytest.mark.parametrize("discs", [4, 9, 40])
def test_step_over_ends_on_the_same_calls_next_line_and_step_out_in_its_caller(ui, discs):
    watch = ui.tab.watch
    ui.tab.discs.box.setValue(discs)
    press(ui, "I", *["Right"] * 6, "O")
    line, values = where(watch)
    assert (line, values["n"]) == ('print(source, "->", target)', str(discs - 1))
    assert watch.player.position == 2 ** (discs - 2)
    press(ui, "O")
    assert where(watch)[0] == "hanoi(n - 1, via, target, source)"
    press(ui, "U")
    line, values = where(watch)
    assert (line, values["n"]) == ("hanoi(n - 1, source, via, target)", str(discs))
    assert watch.player.position == 2 ** (discs - 1) - 1


def test_quick_presses_add_up(ui):
    ui.press("I", *["Right"] * 6, "O", "O")
    for _ in "Right", "O", "O":
        ui.settle()
    line, values = where(ui.tab.watch)
    assert (line, values["n"]) == ("hanoi(n - 1, via, target, source)", "3")


def test_a_double_click_runs_to_the_line_and_f4_to_its_next_time(ui):
    watch = ui.tab.watch
    view = watch.code.view
    point = view.cell([row.line for row in view.rows].index(2)).center().toPoint()
    QTest.mouseDClick(view.viewport(), Qt.MouseButton.LeftButton, pos=point)
    ui.settle()
    assert (where(watch)[0], watch.player.position) == ("return", 0)
    press(ui, "F4")
    assert (where(watch)[0], watch.player.position) == ("return", 1)
    number, beat = watch.player.step.number, watch.player.beat
    press(ui, "Home")
    watch.player.seek(number, beat)
    ui.settle()
    assert (where(watch)[0], watch.player.position) == ("return", 1)


def test_the_tangram_steps_over_a_call_to_its_taking_back(ui):
    watch = ui.tangram("duck").watch
    press(ui, "I")
    while not watch.player.position or not where(watch)[0].startswith("tightest(space.without"):
        press(ui, "Right")
    piece = where(watch)[1]["piece"]
    press(ui, "O")
    line, values = where(watch)
    assert (line[:11], values["piece"], values["board"]) == ("board.pop()", piece, "0 pieces")
    press(ui, "U")
    assert watch.player.at_end


def test_the_tangrams_panels_agree_about_a_layout_and_a_dead_end(ui):
    watch = ui.tangram("duck").watch
    press(ui, "P", "L")
    line, values = where(watch)
    assert (line[:9], values["found"], ui.sentence[-9:]) == ("found.add", "1", "a layout!")
    press(ui, "I")
    assert where(watch)[1]["found"] == "0"
    assert "layout" not in ui.sentence
    watch.player.seek(6)  # nothing fits after this piece
    ui.settle()
    while where(watch)[0] != "for piece in space.fits(corner):":
        said = ui.sentence, *(level.status for level in watch.views.choices.levels)
        assert not any("nothing fits" in words for words in said)
        press(ui, "Right")
    assert watch.views.choices.levels[-1].status == "nothing fits"


@pytest.mark.parametrize("way", ["a lower speed", "Predict"])
def test_a_step_has_its_lines_however_racing_ends(ui, way):
    watch = ui.tab.watch
    player = watch.player
    ui.tab.discs.box.setValue(12)
    ui.press("I")
    player.set_speed(100)
    player.play()
    ui.until(lambda: player.position > 20)
    if way == "Predict":
        watch.predict.setChecked(True)
    else:
        player.set_speed(1)
    player.pause()
    ui.settle()
    place, shown = (player.step.number, player.beat), (where(watch), player.position)
    player.seek(*place)
    ui.settle()
    assert (where(watch), player.position) == shown

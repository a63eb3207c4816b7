import pytest
import shapely

from puzzlescope.cli import main
from puzzlescope.tab_parts.mode import TRY
from puzzlescope.tangram import calendar
from puzzlescope.tangram.calendar import DAY_CELLS, MONTH_CELLS, Day, day_of, figure_for
from puzzlescope.tangram.library.built_in import built_in
from puzzlescope_core.tangram import layouts
from tests.app.tangram.test_child import lay_with_one_button


def squares(cells):
    return shapely.union_all([shapely.box(x, y, x + 1, y + 1) for x, y in cells])


@pytest.mark.parametrize("month", MONTH_CELLS)
def test_a_layout_leaves_just_the_date(month):
    """scripts/count-figures --check tries every date."""
    day = (1, 29, 8, 22, 15, 31, 7, 28, 30, 2, 23, 14)[month - 1]
    figure, board = (
        figure_for(Day(month, day)),
        squares([*MONTH_CELLS.values(), *DAY_CELLS.values()]),
    )
    pieces = [shapely.Polygon(figure.draw(one)) for one in next(layouts(figure))]
    date = squares([MONTH_CELLS[month], DAY_CELLS[day]])
    assert ((board - shapely.union_all(pieces)) ^ date).area < 1e-6


def test_it_opens_on_today_and_a_click_chooses_another_date(ui, monkeypatch):
    monkeypatch.setattr(calendar, "today", lambda: Day(3, 14))
    tab = ui.tangram("calendar")
    ui.click(tab.mode_buttons[TRY])
    stage, game, library = tab.mode.stage, tab.mode.game, tab.library

    def click_on(cell):
        ui.click(stage, stage.stage_geometry.view.point((cell[0] + 0.5, cell[1] + 0.5)).toPoint())

    assert library.entry.name == "14 Mar"
    click_on(MONTH_CELLS[2])
    click_on(DAY_CELLS[29])
    assert (library.entry.name, day_of(game.figure)) == ("29 Feb", (2, 29))
    lay_with_one_button(ui, next(layouts(game.figure)))
    click_on(DAY_CELLS[1])
    assert (game.is_won, library.catalogue.is_solved(library.entry)) == (True, True)
    ui.click(tab.mode.bar.onward)
    assert library.entry.name == "1 Mar"
    assert (game.laid, library.catalogue.is_solved(library.entry)) == ({}, False)


def test_the_command_line_takes_a_date(capsys):
    assert day_of(built_in()["calendar"]) == (1, 1)
    assert main(["tangram", "calendar-2-29", "--count"]) == 0
    assert main(["tangram", "calendar-13-01", "--count"]) == 2
    assert "layouts" in capsys.readouterr().out


def test_the_date_is_chosen_in_watch_too(ui):
    watch = ui.tangram("calendar-03-14").watch
    view = watch.session.scene().geometry(watch.stage.area).view
    ui.click(watch.stage, view.point((3.5, 4.5)).toPoint())
    assert watch.session.search.figure.name == "Calendar 03-01"
    ui.press("N")
    assert watch.session.scene().counted is None

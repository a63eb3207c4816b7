import sys

import numpy as np
import pypdfium2
import pytest
from PySide6.QtPrintSupport import QPrinter

from puzzlescope.cli import main
from puzzlescope.export.paper import A3, LETTER
from puzzlescope.tangram.library.built_in import built_in, listed_in
from puzzlescope.tangram.workbook.dialog import print_workbook

DOTS_PER_MM = 4
SILHOUETTE = (0xD6, 0xCF, 0xC1)


@pytest.fixture
def book(qapp, tmp_path):
    def make(line):
        assert main(["tangram", *line.split(), "--worksheet", "--out", str(tmp_path / "b.pdf")]) < 2
        return pages_of(tmp_path / "b.pdf")

    return make


def pages_of(path):
    """Each page's text, pixels and size in millimetres."""
    with pypdfium2.PdfDocument(path.read_bytes()) as pdf:
        return [
            (
                " ".join(page.get_textpage().get_text_bounded().split()),
                np.array(page.render(DOTS_PER_MM * 25.4 / 72).to_pil().convert("RGB")),
                tuple(round(side * 25.4 / 72) for side in page.get_size()),
            )
            for page in pdf
        ]


def leg_of(pixels):
    """From the silhouette's area, which is that of eight squares of a small triangle's leg.

    The outline's ink takes a little off.
    """
    return (
        np.sqrt((np.abs(pixels.astype(int) - SILHOUETTE).max(axis=2) < 4).sum() / 8) / DOTS_PER_MM
    )


@pytest.mark.parametrize(("option", "size"), [("", 25), ("--piece-size 30 --paper letter", 30)])
def test_every_figure_has_the_stated_piece_size(book, option, size):
    *tasks, cut_outs, answers = book(f"cat square duck {option}")
    assert (len(tasks), "Cut out" in cut_outs[0], "3. Duck" in answers[0]) == (3, True, True)
    for text, pixels, paper in tasks:
        assert f"leg is {size} mm" in text
        assert leg_of(pixels) == pytest.approx(size, abs=0.6)
        assert paper == ((216, 279) if option else (210, 297))


@pytest.mark.parametrize(("per_page", "pages"), [(2, 4), (4, 2), (6, 2)])
def test_several_to_a_page(book, per_page, pages):
    made = book(f"cat square duck swan fish fox rooster --per-page {per_page} --no-answers")
    assert (len(made), "7. Rooster" in made[-1][0], "Name" in made[0][0]) == (pages, True, True)


def test_a_figure_too_large_is_named_and_never_shrunk_silently(book, tmp_path, capsys):
    line = ["tangram", "square", "duck", "--worksheet", "--out", str(tmp_path / "x.pdf")]
    assert main([*line, "--piece-size", "55"]) == 2
    assert ("55 mm: Duck." in capsys.readouterr().err, (tmp_path / "x.pdf").exists()) == (
        True,
        False,
    )
    tallest = max(
        built_in().values(),
        key=lambda f: f.pieces.is_tangram and np.ptp(np.concatenate(f.outline), axis=0).max(),
    )
    made = book(tallest.name.lower().replace(" ", "-"))
    assert "So the pieces are" in capsys.readouterr().err
    assert "leg is 25 mm" not in made[0][0]


def test_outlines_save_ink_and_help_shows_more(book):
    def ink(options):
        return (255 - book(f"cat duck --no-answers {options}")[0][1]).sum()

    bare, lined = ink("--outlines"), ink("--outlines --help-level lines")
    assert bare < lined < ink("") / 2
    assert ink("--help-level one-piece") > ink("")


def test_a_category_and_a_difficulty_choose_the_figures(book):
    made = book("--category boats --difficulty 1 --per-page 6 --no-answers --title Fleet")
    wanted = [
        one.name
        for one in listed_in("boats")
        if (one.cached_difficulty, one.pieces.name) == (1, "chinese")
    ]
    text = " ".join(page[0] for page in made)
    assert wanted
    assert all(f"{number}. {name}" in text for number, name in enumerate(wanted, 1))
    assert "Fleet" in text


def test_the_dialog_previews_saves_and_prints(ui, tmp_path):
    ui.tangram()
    ui.press("Ctrl+P")
    dialog = ui.dialog
    dialog.figures.category.choose("digits")
    ui.click(dialog.figures.grid.viewport(), dialog.figures.grid.cell(0).center().toPoint())
    dialog.paper.choose(LETTER)
    ui.settle()
    assert dialog.preview.counter.text == "Page 1 of 11"
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    printer.setPageSize(LETTER.page_size())
    print_workbook(ui.services, dialog.workbook, printer)
    ui.settle()
    assert leg_of(pages_of(tmp_path / "printed.pdf")[0][1]) == pytest.approx(25, abs=0.6)
    dialog.size_box.setText("99 mm")
    assert ("Too large" in dialog.warning.text(), dialog.save.isEnabled()) == (True, False)
    dialog.size_box.setText("")
    ui.answer("Save as PDF…")
    chooser = ui.dialog
    chooser.reject()
    chooser.fileSelected.emit(str(tmp_path / "book.pdf"))
    ui.settle()
    assert len(pages_of(tmp_path / "book.pdf")) == 11


def test_the_class_keeps_its_paper_and_piece_size(open_window):
    ui = open_window()
    ui.tangram()
    ui.press("Ctrl+P")
    ui.dialog.paper.choose(LETTER)
    ui.dialog.size_box.setText("22,5 mm")
    ui.dialog.answers.setChecked(False)
    ui = open_window()
    ui.press("Ctrl+P")
    style = ui.dialog.workbook.style
    assert (style.paper, style.piece_size, style.has_answers) == (LETTER, 22.5, False)


def test_a_single_figure_is_named_under_a_title(book):
    assert "Duck" in book("duck --title Monday")[0][0]


def test_the_dialog_remembers_the_paper_and_the_piece_size(open_window):
    ui = open_window()
    ui.tangram()
    ui.press("Ctrl+P")
    ui.dialog.paper.choose(LETTER)
    ui.dialog.size_box.setText("22 mm")
    ui.dialog.reject()
    ui = open_window()
    ui.press("Ctrl+P")
    assert (ui.dialog.paper.value, ui.dialog.size_box.text()) == (LETTER, "22 mm")


def width_of(pixels):
    """The silhouette's, in millimetres."""
    _, columns = np.nonzero(np.abs(pixels.astype(int) - SILHOUETTE).max(axis=2) < 4)
    return np.ptp(columns) / DOTS_PER_MM


def test_a_wide_animal_stands_upright_on_a_wide_page(book):
    (_, shark, wide), (_, _, tall), *_ = book("shark cat --paper legal")
    assert (wide, tall) == ((356, 216), (216, 356))
    assert width_of(shark) == pytest.approx(9 * 25, abs=5)


@pytest.mark.parametrize(("option", "side"), [("", 12), ("--piece-size 20 --paper a3", 20)])
def test_pentominoes_have_their_own_title_and_measure(book, option, side):
    text, pixels, _ = book(f"box-6x10 box-5x12 --no-answers {option}")[0]
    assert ("Pentominoes" in text, "Tangram" in text, "triangle" in text) == (True, False, False)
    assert f"a square's side is {side} mm" in text
    assert width_of(pixels) / 10 == pytest.approx(side, abs=0.2)


def test_figures_that_are_too_large_can_be_left_out(ui, book, capsys):
    assert "Duck" not in book("square duck triangle --piece-size 55 --leave-out")[-1][0]
    assert "too large: Duck" in capsys.readouterr().err
    ui.tangram()
    ui.press("Ctrl+P")
    dialog = ui.dialog
    dialog.figures.category.choose("animals")
    dialog.size_box.setText("35")
    large = {task.name for task in dialog.workbook.too_large}
    ui.click(dialog.leave_out)
    grid = dialog.figures.grid
    ticked = [entry.name for item, entry in enumerate(grid.entries) if grid.is_marked(item)]
    assert ticked == [task.name for task in dialog.workbook.tasks]
    assert (bool(large), large & set(ticked), dialog.save.isEnabled()) == (True, set(), True)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the dialog needs a real printer")
def test_print_takes_the_paper_and_the_order_from_its_dialog_and_names_the_job(ui, tmp_path):
    ui.tangram("duck")
    ui.press("Ctrl+P")
    ui.settle()
    ui.answer("Print…")
    printer = ui.dialog.printer()
    assert printer.docName() == "Tangram"
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    printer.setPageSize(A3.page_size())
    printer.setPageOrder(QPrinter.PageOrder.LastPageFirst)
    ui.dialog.finished.emit(1)
    ui.settle()
    answers, task = pages_of(tmp_path / "printed.pdf")
    assert ("Answers" in answers[0], task[2]) == (True, (297, 420))
    assert leg_of(task[1]) == pytest.approx(25, abs=0.6)

"""Slides, handouts, and pictures with the code in them."""

from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import Image

from puzzlescope.cli import main
from puzzlescope_core.hanoi import Puzzle, solve
from tests.support.exporting import choose_export, export_as


@pytest.fixture
def pages(qapp, tmp_path):
    """The text of each page of the PDF that a command writes."""

    def run(line):
        assert main([*line.split(), "--out", str(tmp_path / "out.pdf")]) == 0
        with pypdfium2.PdfDocument((tmp_path / "out.pdf").read_bytes()) as pdf:
            run.size = pdf[0].get_size()
            return [" ".join(page.get_textpage().get_text_bounded().split()) for page in pdf]

    return run


def test_slides_have_the_start_and_a_page_for_each_step(pages):
    texts = pages("hanoi 3 --slides")
    assert (len(texts), pages.size) == (8, (960, 540))
    for words in "Disc 3, the largest", "Move 4 of 7", "def hanoi", "hanoi(3, a → c, b)":
        assert words in texts[4]
    assert len(pages("hanoi 64 --start 1000 --limit 2 --slides")) == 3


def test_a_searchs_slides_end_at_its_first_layout(pages):
    texts = pages("tangram duck --slides")
    assert (len(texts), "a layout!" in texts[-1]) == (36, True)
    assert len(pages("tangram duck --slides --limit 4")) == 5


@pytest.mark.parametrize(
    ("line", "answer"), [("hanoi 4", "hanoi(4, a → c"), ("tangram duck --limit 15", "nothing fits")]
)
def test_a_blank_handout_gives_nothing_away(pages, line, answer):
    (filled,), blank = pages(f"{line} --handout"), " ".join(pages(f"{line} --handout --blank"))
    assert (answer in filled, answer in blank, "Name" in blank) == (True, False, True)


@pytest.mark.parametrize(
    "line",
    [
        "hanoi 3 --slides",
        "hanoi 3 --blank",
        "hanoi 3 --slides --out x.png",
        "hanoi 3 --slides --handout --out x.pdf",
        "hanoi 3 --show all",
    ],
)
def test_options_that_do_not_go_together_are_refused(line):
    with pytest.raises(SystemExit, match="2"):
        main(line.split())


def test_a_picture_and_a_film_can_include_the_code_and_the_stack(ui, tmp_path):
    ui.tab.discs.box.setValue(1)
    ui.press("I", "Right")
    ui.settle()
    dialog = choose_export(ui, "export_picture")
    for name in "code", "stack", "sentence":
        dialog.switches[f"include/{name}"].click()
    export_as(ui, tmp_path / "stage.svg")
    choose_export(ui, "export_film")
    export_as(ui, tmp_path / "film.gif")
    text = "".join(ElementTree.parse(tmp_path / "stage.svg").getroot().itertext())
    assert all(words in text for words in ("move disc n", "Call stack", "is called", "via=b"))
    with Image.open(tmp_path / "film.gif") as film:
        assert film.width > 1100


@pytest.mark.parametrize("command", ["export_slides", "export_handout", "export_blank_handout"])
@pytest.mark.parametrize("key", ["Ctrl+1", "Ctrl+2"])
def test_both_tabs_export_a_range_of_steps(ui, tmp_path, key, command):
    ui.press(key)
    choose_export(ui, command)
    ui.dialog.first.setText("3")
    ui.dialog.last.setText("5")
    export_as(ui, tmp_path / "out.pdf")
    data = (tmp_path / "out.pdf").read_bytes()
    assert data.count(b"/Type /Page") - 1 == (
        4 if "slides" in command else 2 if "blank" in command else 1
    )


def test_a_handout_states_the_method_and_numbers_its_pages(pages):
    first, second, _ = pages("tangram duck --limit 20 --handout --blank")
    assert "in this order: large triangle, medium triangle, square" in first
    assert ("Page 1 of 3" in first, "Page 2 of 3" in second) == (True, True)


@pytest.mark.parametrize("discs", [3, 4])
def test_the_circle_in_a_handout_is_the_one_that_disc_1_takes(pages, discs):
    _, page = pages(f"hanoi {discs} --method iterative --handout --blank")
    first = next(solve(Puzzle(discs)).moves())
    assert f"circle a → {'abc'[first.target]}" in page


@pytest.mark.parametrize(
    ("line", "needed"),
    [
        ("hanoi 3", ["def hanoi", "Only the top disc", "never onto a smaller"]),
        ("tangram duck --no-area-test", ["def tightest_unpruned", "2 × small triangle", "flipped"]),
    ],
)
def test_a_blank_handout_has_the_code_the_pieces_and_the_rules(pages, line, needed):
    first = pages(f"{line} --handout --blank")[0]
    assert [words for words in needed if words not in first] == []


def test_slides_can_go_line_by_line_and_show_the_tree(pages):
    texts = pages("hanoi 1 --slides --line-by-line --tree")
    assert len(texts) > 8
    assert ("Move 0 of 1" in texts[1], "Move 1 of 1" in texts[-1]) == (True, True)
    assert all("Dashed: not begun" in text for text in texts)
    assert ["Done in" in text for text in texts].index(True) == len(texts) - 1
    *_, last = pages("tangram duck --slides --tree --limit 7")
    assert "✗ sticks out" in last

"""Small files of the kinds that people bring, each with the totals of its figures."""

import json
from pathlib import Path

import pytest

from puzzlescope_core import PuzzleError
from puzzlescope_core.tangram import count
from puzzlescope_core.tangram.importing import import_figure, import_figures
from puzzlescope_core.tangram.importing.finding import census
from puzzlescope_core.tangram.importing.readers import pdf

FILES = Path(__file__).with_name("files")
ANSWERS = json.loads((FILES / "answers.json").read_text())
UNREADABLE = {"curve.wkt": "CIRCULARSTRING"}


@pytest.mark.parametrize("name", [name for name in ANSWERS if name not in UNREADABLE])
def test_each_file_gives_its_figures_in_reading_order(name):
    found = import_figures(FILES / name)
    totals = [count(one.figure).total if one.figure else None for one in found]
    assert totals == ANSWERS[name] if ANSWERS[name] else set(totals) == {None}
    assert all(one.figure or one.refusal for one in found)


@pytest.mark.parametrize(("name", "cause"), UNREADABLE.items())
def test_what_cannot_be_read_is_named(name, cause):
    with pytest.raises(PuzzleError, match=cause):
        import_figures(FILES / name)


def test_figures_are_numbered_and_know_their_page():
    found = import_figures(FILES / "two-pages.pdf")
    assert [one.page for one in found] == [1, 1, 2, 2]
    assert found[2].figure.name == "two-pages 3"
    assert import_figure(FILES / "two-pages.pdf") == found[0]


def test_a_pdf_with_a_mail_header_before_it_reads_the_same(tmp_path):
    clean, mailed = FILES / "two-pages.pdf", tmp_path / "two-pages.pdf"
    mailed.write_bytes(b"Content-Type: application/pdf\r\n\r\n" + clean.read_bytes())
    assert [one.figure for one in import_figures(mailed)] == [
        one.figure for one in import_figures(clean)
    ]


def test_the_limits_on_pages_and_figures(monkeypatch):
    monkeypatch.setattr(census, "MOST_FIGURES", 1)
    with pytest.raises(PuzzleError, match="limit of 1 figures"):
        import_figures(FILES / "two-pages.pdf")
    monkeypatch.setattr(pdf, "MOST_PAGES", 1)
    with pytest.raises(PuzzleError, match="limit of 1 pages"):
        import_figures(FILES / "two-pages.pdf")

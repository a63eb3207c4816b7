"""Boards and pieces as people type them."""

import json

import pytest

from puzzlescope_core import PuzzleError
from puzzlescope_core.tangram import count
from puzzlescope_core.tangram.importing import import_figure, import_figures
from puzzlescope_core.tangram.importing.sets.set_reading import reading_set
from puzzlescope_core.work import finish

NOTCHED = [[(0, 3), (4, 3), (4, 1), (3, 1), (3, 0), (1, 0), (1, 2), (0, 2)]]


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / "grid.txt").write_bytes(text.encode(encoding))
        return tmp_path / "grid.txt"

    return save


@pytest.mark.parametrize(
    "text",
    [
        ".##.\n.###\n####",
        " ##\n ###\n####\n",
        "\r\n\r\n    .XX.\r\n    .XXX\r\n    XXXX\r\n",
        "0110\n0111\n1111",
        "0 1 1 0\n0 1 1 1\n1 1 1 1",
        "0, 1, 1, 0\n0, 1, 1, 1\n1, 1, 1, 1",
        "0.0,1.0,1.0,0.0\n0.0,1.0,1.0,1.0\n1.0,1.0,1.0,1.0",
        "０１１０\n０１１１\n１１１１",
        ".##.\n\n.###\n\n####\n",
        ",x,x,\n,x,x,x\nx,x,x,x",
        "0\t1\t1\t0\n0\t1\t1\t1\n1\t1\t1\t1",
        "[[0,1,1,0],\n [0,1,1,1],\n [1,1,1,1]]",
        "[[0,1,1,0],[0,1,1,1],[1,1,1,1]]",
        "board = [[0, 1, 1, 0],\n         [0, 1, 1, 1],\n         [1, 1, 1, 1]]",
        "board = np.array([[0, 1, 1, 0], [0, 1, 1, 1], [1, 1, 1, 1]])",
        "int board[3][4] = {\n  {0,1,1,0},\n  {0,1,1,1},\n  {1,1,1,1}\n};",
        'String[] board = {".##.",\n".###",\n"####"};',
        "start = [1, 1]\n0,1,1,0\n0,1,1,1\n1,1,1,1",
        json.dumps([[0, 1, 1, 0], [0, 1, 1, 1], [1, 1, 1, 1]], indent=2),
        'board = [".##.",\n         ".###",\n         "####"]',
        '[" ## ",\n " ###",\n "####"]',
        "⬜🟦🟦⬜\n⬜🟦🟦🟦\n🟦🟦🟦🟦",
        '".##.",\n".###",\n"####",',
        "# My board\n.##.\n.###\n####\n# the end",
        "// two pieces\n-oo-  // top\n-ooo\noooo",
        "Board 1:\n3 4\n.##.\n.###\n####",
        "; a comment\n_**_\n_***\n****",
        "```\n.##.\n.###\n####\n```",
        "⬜⬛⬛⬜\n⬜⬛⬛⬛\n⬛⬛⬛⬛",
        "| |#|#| |\n| |#|#|#|\n|#|#|#|#|",
        ".AA.\n.ABB\nCCCB",
        "A solution\n. a a .\n. a b b\nc c c b",
    ],
)
def test_each_way_of_typing_a_board_gives_the_same_cells(saved, text):
    found = import_figure(saved(text), "pentominoes")
    assert (found.outline, found.scale, found.figure.spare_pieces) == (NOTCHED, 1, True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_as_notepad_saves_it(saved, encoding):
    assert import_figure(saved(".##.\r\n.###\r\n####", encoding)).outline == NOTCHED


@pytest.mark.parametrize(
    "text",
    [
        "###\n#\n\n##\n ##\n\n##\n##",
        "L\n###\n#..\n\nS\n##.\n.##\n\nO\n##\n##",
        "Piece 1:\n111\n100\nPiece 2:\n110\n011\nPiece 3:\n11\n11",
        "###  ##   ##\n#     ##  ##",
        "10:\n###\n#..\n\n11:\n##.\n.##\n\n12:\n##\n##",
        "3 4 3\nDEFAULT\nAAA\nA\nBB\n BB\nCC\nCC",
        "piece L\nXXX\nX..\nend\npiece S\nXX.\n.XX\nend\npiece O\nXX\nXX\nend",
        "[[[1,1,1],[1,0,0]], [[1,1,0],[0,1,1]], [[1,1],[1,1]]]",
        "L = [[1,1,1],[1,0,0]]\nS = [[1,1,0],[0,1,1]]\nO = [[1,1],[1,1]]",
        "pieces = {\n 'L': [[1,1,1],[1,0,0]],\n 'S': [[1,1,0],[0,1,1]],\n 'O': [[1,1],[1,1]]\n}",
        "# L\r\n###\r\n#..\r\n# S\r\n##.\r\n.##\r\n# O\r\n##\r\n##",
        "LLLSS.OO\nL...SSOO",
        "LLL\nL\n\nSS\n SS\n\nOO\nOO",
        "###\n#\n---\n##\n ##\n---\n##\n##",
    ],
)
def test_each_way_of_typing_pieces_gives_the_same_set(saved, text):
    pieces = finish(reading_set(saved(text))).pieces
    assert [(piece.area, len(piece.outline)) for piece in pieces.stock] == [(8, 6), (8, 8), (8, 4)]


def test_letters_are_a_board_with_its_pieces(saved):
    assert count(import_figure(saved("AAB\nABB")).figure) == (2, 1)


def test_pieces_beside_a_board_may_be_too_many_but_not_too_few(saved):
    text = "####\n####\n####\n\n## ###\n## #"
    assert "12 squares, with 2 pieces that cover only 8" in str(import_figure(saved(text)).refusal)
    figure = import_figure(saved(f"{text}\n\n####\n\n###\n#")).figure
    assert (len(figure.pieces.stock), figure.spare_pieces, count(figure).total > 0) == (
        4,
        True,
        True,
    )


def test_boards_between_blank_lines_are_figures_of_their_own(saved):
    found = import_figures(saved("#####\n#####\n#####\n\n#####\n"), "pentominoes")
    assert [count(one.figure).total for one in found] == [28, 1]


@pytest.mark.parametrize(
    ("text", "ways"),
    [
        ("##########\n" * 3 + "\n" + "##########\n" * 3, ["2 boards, of 30, 30", "a board of 60"]),
        ("XXOO\nOOXX", ["“X”", "“O”"]),
    ],
)
def test_a_grid_with_no_plain_reading_has_them_named(saved, text, ways):
    found = import_figure(saved(text), "pentominoes")
    assert found.figure is None
    assert all(way in str(found.refusal) for way in ways)
    assert import_figures(saved(text), "pentominoes", choice=2)[0].figure


@pytest.mark.parametrize(
    ("text", "pieces", "cause"),
    [
        ("####\n##?#\n####", "pentominoes", "Line 2 has “[?]”"),
        ("#N/A;1;1;1;1;1\n1;1;1;1;1;1\n1;1;1;1;1;1", "pentominoes", "Line 1 has"),
        ("# # #\n # # #\n# # #", "pentominoes", "do not line up"),
        ("####\n####", "lozenges", "made of squares"),
        (("#" * 50 + "\n") * 50, "pentominoes", "at most 1600 cells"),
    ],
)
def test_an_unclear_grid_is_refused_with_the_cause(saved, text, pieces, cause):
    with pytest.raises(PuzzleError, match=cause):
        import_figure(saved(text), pieces)


def test_blanks_within_a_wall_are_the_board_if_only_they_suit_the_pieces(saved):
    def walled(width, height):
        rows = ["#" * (width + 2), *["#" + " " * width + "#"] * height, "#" * (width + 2)]
        return import_figure(saved("\n".join(rows)), "pentominoes").figure

    assert count(walled(20, 3)) == (8, 2)
    assert len(walled(14, 14).outline) == 2  # the wall itself has the 60 cells


def test_a_list_of_coordinates_is_no_grid(saved):
    with pytest.raises(PuzzleError):
        import_figure(saved("[[0,0],[0,1],[1,1],[2,1],[2,2]]"), "pentominoes")


def test_a_board_that_is_larger_than_the_pieces_is_told_so(saved):
    assert "64 squares, but the pieces cover only 60" in str(
        import_figure(saved("########\n" * 8)).warning
    )
    assert import_figure(saved("##########\n" * 6)).warning is None


def test_pieces_may_be_numbered_past_nine(saved):
    row = " ".join(map(str, range(1, 13)))
    figure = import_figure(saved(f"{row}\n{row}")).figure
    assert (len(figure.pieces.stock), count(figure).total) == (12, 233)  # a Fibonacci number


def test_a_row_of_different_letters_is_no_title_if_they_go_on_below(saved):
    figure = import_figure(saved("HEADER\nFLINT\nFLINT")).figure
    assert [piece.area for piece in figure.pieces.stock] == [4] * 5


def test_a_stray_blank_line_in_a_board_that_adds_up_is_passed_over(saved):
    board = "########\n\n" + "########\n" * 2 + "###..###\n" * 2 + "########\n" * 3
    assert count(import_figure(saved(board)).figure).total == 520

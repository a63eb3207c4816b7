import csv
import io
import zipfile

import pytest

from puzzlescope_core import PuzzleError
from puzzlescope_core.classwork import unpacking
from puzzlescope_core.classwork.handed_in import PROGRAMS, pile_in
from puzzlescope_core.classwork.spreadsheet import csv_bytes
from puzzlescope_core.work import finish


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def pile_of(data, tmp_path):
    (tmp_path / "class.zip").write_bytes(data)
    (scratch := tmp_path / "scratch").mkdir()
    return finish(pile_in(tmp_path / "class.zip", PROGRAMS, scratch))


def found_in(pile):
    return {one.learner: one.path.name if one.path else str(one.problem) for one in pile.hand_ins}


FILES = {
    "export/Zoe\u0308 Mu\u0308ller_71_assignsubmission_file_/src/Towers.java": "",
    "export/王小明.py": "",
    "export/Ann/run.py": "import towers",
    "export/Ann/towers.py": "",
    "export/Bob/essay.pdf": "",
    "export/Cy/one.c": "",
    "export/Cy/two.c": "",
    "export/Di.zip": zipped({"Di/a.js": "", "Di/.DS_Store": ""}),
    "export/index.html": "",
    "__MACOSX/export/._王小明.py": "",
}


def test_a_zip_and_its_folder_have_one_row_for_each_learner(tmp_path):
    pile = pile_of(zipped(FILES), tmp_path)
    assert found_in(pile) == {
        "Ann": "run.py",
        "Bob": "None of these can be marked: essay.pdf.",
        "Cy": "It is not clear which file is meant: one.c, two.c.",
        "Di": "a.js",
        "Zoë Müller": "Towers.java",
        "王小明": "王小明.py",
    }
    assert pile.passed_over == ["index.html"]
    with zipfile.ZipFile(tmp_path / "class.zip") as archive:
        archive.extractall(tmp_path / "unpacked")
    assert found_in(finish(pile_in(tmp_path / "unpacked", PROGRAMS, tmp_path))) == found_in(pile)


def test_a_zip_writes_nothing_outside_its_temporary_folder(tmp_path):
    names = "../../out.py", f"{tmp_path}/root.py", "a\\..\\..\\..\\back.py", "x" * 300 + ".py"
    pile_of(zipped(dict.fromkeys(names, "")), tmp_path)
    (unpacked,) = (tmp_path / "scratch").iterdir()
    assert len(list(unpacked.rglob("*.py"))) == len(list(tmp_path.rglob("*.py"))) == 4


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (zipped(FILES)[:-40], "cut short"),
        (zipped({"AB.py": ""}).replace(b"AB.py", b"\xcd\xf5.py"), "not in UTF-8"),
        (zipped({f"{n}.py": " " * 600_000 for n in range(2)}), "at most"),
    ],
    ids=["cut", "names", "large"],
)
def test_a_zip_that_cannot_be_read_says_why(data, words, tmp_path, monkeypatch):
    monkeypatch.setattr(unpacking, "MOST_MEGABYTES", 1)
    with pytest.raises(PuzzleError, match=words):
        pile_of(data, tmp_path)


def test_a_spreadsheet_gets_text_as_text():
    data = csv_bytes([{"learner": "=1+1", "sizes": [1, 2], "line": None}, {"learner": 'Zoë, "Z"'}])
    assert data.startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))
    assert rows == [["learner", "sizes", "line"], ["'=1+1", "1 2", ""], ['Zoë, "Z"', "", ""]]


def test_no_file_is_chosen_by_its_name(tmp_path):
    files = dict.fromkeys(("Ann/hanoi_example.py", "Ann/homework.py", "Bob/main.py"), "")
    assert found_in(pile_of(zipped(files), tmp_path)) == {
        "Ann": "It is not clear which file is meant: hanoi_example.py, homework.py.",
        "Bob": "main.py",
    }


def test_a_class_of_two_in_one_folder_has_two_rows(tmp_path):
    files = dict.fromkeys(("Week 3/Ann_hanoi.py", "Week 3/Bob.py"), "")
    assert list(found_in(pile_of(zipped(files), tmp_path))) == ["Ann_hanoi", "Bob"]

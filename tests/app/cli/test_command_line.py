import json
import os
import signal
import subprocess
import sys
import time
from dataclasses import replace
from importlib.metadata import version
from xml.etree import ElementTree

import pytest
import shapely
from PIL import Image
from shapely import affinity

from puzzlescope.cli import main
from puzzlescope.cli.arguments import parse
from puzzlescope.tangram.library.built_in import built_in
from puzzlescope_core.tangram import figure_to_json
from tests.support.tangrams import CONVEX, GENERATED, assert_covers

PROGRAM = [sys.executable, "-m", "puzzlescope"]
HEADLESS = {
    name: value
    for name, value in os.environ.items()
    if name not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
}


@pytest.fixture
def run(capsys, qapp, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line):
        try:
            status = main(line.split())
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("line", "output"),
    [
        ("hanoi 2", "a -> b\na -> c\nb -> c\n"),
        ("hanoi 2 --method iterative --start 2", "a -> c\nb -> c\n"),
        ("hanoi 64 --count", f"{2**64 - 1}\n"),
        (f"hanoi 64 --start {2**63:,} --limit 1", "a -> c\n"),
        ("hanoi 15 --pegs 4 --count", "129\n"),
        ("hanoi 1 --rule cyclic", "a -> b\nb -> c\n"),
        ("hanoi 3 --from baa --to abb --count", "5\n"),
        ("hanoi 2 --from cc", ""),
        ("tangram square --count", "square: 8 layouts, 1 distinct\n"),
        ("tangram double-square --count", "double-square: 232992 layouts, 29212 distinct\n"),
    ],
)
def test_output(run, line, output):
    assert run(line) == (0, output, "")


@pytest.mark.parametrize(
    "line",
    [
        "nonsense",
        "hanoi",
        "hanoi 0",
        "hanoi 65",
        "hanoi 1.5",
        "hanoi 3 --start 8",
        "hanoi 3 --limit -1",
        "hanoi 3 --pegs 4 --method iterative",
        "hanoi 3 --pegs 4 --rule cyclic",
        "hanoi 3 --from ab",
        "hanoi 3 --from abd",
        "hanoi 3 --from aab --rule cyclic",
        "hanoi 3 --out moves.doc",
        "hanoi 3 --out nowhere/moves.txt",
        "hanoi 64 --out film.gif",
        "tangram unicorn",
        "tangram .",
        "tangram square --pieces double",
        "tangram square --worksheet",
        "open unicorn",
    ],
)
def test_bad_input_gets_one_line_and_status_2(run, line):
    status, output, errors = run(line)
    assert (status, output, errors.count("\n")) == (2, "", 1)


@pytest.mark.parametrize("index", range(len(CONVEX) + len(GENERATED)))
def test_known_counts_and_layouts_in_the_files_own_coordinates(run, tmp_path, index):
    case = [*CONVEX, *GENERATED][index]
    shape = shapely.from_wkt(case["wkt"])
    if case in CONVEX:
        shape = affinity.scale(affinity.rotate(shape, 17 * index), 0.3 + index, 0.3 + index)
    (tmp_path / "figure.wkt").write_text(shape.wkt)
    known = case.get("chinese", case)
    status, output, _ = run("tangram figure.wkt --all --json")
    result = json.loads(output)
    assert (status, result["verdict"]) == ((0, "solved") if known["total"] else (1, "impossible"))
    assert result["total"] == len(result["layouts"]) == known["total"]
    assert known["distinct"] in (None, result["distinct"])
    for layout in result["layouts"]:
        tolerance = 1e-6 if result["exact"] else 1e-2
        assert_covers([piece["points"] for piece in layout], shapely.make_valid(shape), tolerance)


def test_a_bad_figure_is_reported_and_the_rest_still_run(run):
    status, output, errors = run("tangram strip unicorn rectangle --json --limit 2")
    strip, rectangle = map(json.loads, output.splitlines())
    assert (status, strip["verdict"], errors.count("\n")) == (2, "impossible", 1)
    assert (rectangle["total"], rectangle["distinct"], len(rectangle["layouts"])) == (36, 9, 2)


def test_an_incomplete_strategy_proves_nothing(run):
    status, output, _ = run("tangram rectangle strip --strategy first-cavity --json --count")
    rectangle, strip = map(json.loads, output.splitlines())
    assert (status, rectangle["total"], strip["verdict"]) == (1, 22, "not-found")
    assert "layouts" not in rectangle


def test_figures_lists_names_that_tangram_takes(run):
    lines = {line.split()[0]: line.split() for line in run("figures")[1].splitlines()}
    assert lines.keys() == built_in().keys()
    assert lines["square"] == ["square", "convex", "chinese", "8", "in", "all", "1", "distinct"]


@pytest.mark.parametrize(
    ("line", "magic"),
    [
        ("hanoi 1 --out out.txt", b"a -> c"),
        ("hanoi 64 --start 99 --out out.png", b"\x89PNG"),
        ("hanoi 64 --limit 1 --out out.gif", b"GIF89a"),
        ("tangram cat swan --out out.pdf", b"%PDF"),
        ("tangram cat --worksheet --out out.pdf", b"%PDF"),
        ("tangram cat --limit 1 --out out.gif", b"GIF89a"),
        ("tangram cat --out out.json", b'{"figure": "cat"'),
    ],
)
def test_out_writes_the_format_of_its_suffix(run, tmp_path, line, magic):
    assert run(line)[0] == 0
    (written,) = tmp_path.iterdir()
    assert written.read_bytes().startswith(magic)


def test_a_name_stays_text_in_an_svg(run, tmp_path):
    name = "<b>&amp;\x01]]>"
    (tmp_path / "cat.json").write_text(figure_to_json(replace(built_in()["cat"], name=name)))
    assert run("tangram cat.json --out cat.svg")[0] == 0
    assert "<b>&amp;" in "".join(ElementTree.parse(tmp_path / "cat.svg").getroot().itertext())


def test_a_sheet_needs_no_display(tmp_path):
    command = [*PROGRAM, "tangram", "square", "--all", "--out", tmp_path / "sheet.png"]
    result = subprocess.run(command, env=HEADLESS, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")
    with Image.open(tmp_path / "sheet.png") as sheet:
        assert sheet.width > sheet.height > 500


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_window_names_the_cause():
    result = subprocess.run(PROGRAM, env=HEADLESS, capture_output=True, text=True)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "no display" in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("interrupted", [False, True])
def test_a_closed_pipe_and_ctrl_c_end_it_quietly(interrupted):
    with subprocess.Popen(
        [*PROGRAM, "hanoi", "64"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert process.stdout.readline() == b"a -> b\n"
        if interrupted:
            process.send_signal(signal.SIGINT)
            process.stdout.read()
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == (130 if interrupted else 0)


@pytest.mark.parametrize("out", ["cat.json", "./cat.json", "link.json"])
def test_out_never_replaces_an_input(run, tmp_path, out):
    saved = figure_to_json(built_in()["cat"])
    (tmp_path / "cat.json").write_text(saved)
    (tmp_path / "link.json").hardlink_to(tmp_path / "cat.json")
    status, _, errors = run(f"tangram square cat.json --out {out}")
    assert (status, "is an input" in errors) == (2, True)
    assert (tmp_path / "cat.json").read_text() == saved


def test_the_json_has_the_fields_of_the_window_too(run):
    fields = json.loads(run("tangram cat --json")[1]).keys()
    assert fields >= {"seconds", "pieces", "exact", "complete", "layouts"}


WINDOW_EXPORTING = """
import sys
from pathlib import Path
from puzzlescope.tab_parts.export_dialogs import export
from puzzlescope.shell.launch import open_window

def prepare(window):
    window.tab.discs.box.setValue(8)
    export(window.services, window.exports()["export_film"](), Path(sys.argv[1]))

sys.exit(open_window(prepare))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT"])
@pytest.mark.parametrize(
    "arguments",
    [[*PROGRAM[1:], "hanoi", "8", "--out"], ["-c", WINDOW_EXPORTING]],
    ids=["command", "window"],
)
def test_a_request_to_stop_leaves_no_unfinished_file(tmp_path, name, arguments):
    out, number = tmp_path / "out", getattr(signal, name)
    out.mkdir()
    with subprocess.Popen(
        [sys.executable, *arguments, out / "film.gif"],
        env=os.environ | {"XDG_CONFIG_HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while not any(out.iterdir()) and process.poll() is None:
            time.sleep(0.01)
        process.send_signal(number)
    assert (process.returncode, list(out.iterdir())) == (128 + number, [])


def test_the_version_is_the_installed_one(run):
    assert run("--version") == (0, f"Puzzlescope {version('puzzlescope')}\n", "")


def test_a_file_alone_opens_in_the_window_unless_it_is_named_like_a_command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in "duck.png", "figures":
        (tmp_path / name).touch()
    assert parse(["duck.png"]) == parse(["open", "duck.png"])
    assert parse(["figures"]).command == "figures"

"""Runs a bundle on one job for each part that could have been left out of it."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from PIL import Image

from scripts.bundling.parts import ROOT

_FILES = ROOT / "tests/core/tangram/importing/files"
_PROGRAMS = ROOT / "tests/support/programs"
_SAMPLES = "lamp-1-tilt-0.jpg", "drop-shadow.svg", "two-pages.pdf", "phone.heic", "semicolon.wkt"
_WINDOW_SECONDS = 8


def try_out(program: Path, scratch: Path) -> None:
    own = {name: str(scratch) for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME")}
    offscreen = {"QT_QPA_PLATFORM": "offscreen"} if sys.platform == "linux" else {}
    environment = os.environ | own | offscreen

    def run(*arguments: str | Path, seconds: int = 120) -> str:
        return subprocess.check_output(
            [program, *arguments], cwd=scratch, env=environment, timeout=seconds, text=True
        )

    def expect_layouts(path: Path, totals: list[int]) -> None:
        lines = run("tangram", path, "--count", "--json").splitlines()
        assert [json.loads(line)["total"] for line in lines] == totals, path.name

    answers = json.loads((_FILES / "answers.json").read_bytes())
    for name in _SAMPLES:
        expect_layouts(_FILES / name, answers[name])
    for suffix in "avif", "bmp", "gif", "tiff", "webp":
        with Image.open(_FILES / "window-with-bars.png") as picture:
            picture.save(scratch / f"in.{suffix}")
        expect_layouts(scratch / f"in.{suffix}", answers["window-with-bars.png"])

    assert " solved " in run("check", "hanoi", _PROGRAMS / "asks-for-discs.py")
    assert " solved " in run("check", "hanoi", _PROGRAMS / "sentences.py", "--trust")
    if sys.platform == "linux" and shutil.which("cc"):
        in_c = _PROGRAMS.with_name("marking") / "fixed-at-three.c"
        assert " solved " in run("check", "hanoi", in_c, "--trust")
    assert " solved " in run("check", "tangram", _PROGRAMS / "tiler.py", "--figure", "duck")
    run("lesson", "backtracking", "--slides", "--out", "lesson.pdf")
    assert (scratch / "lesson.pdf").read_bytes().startswith(b"%PDF")
    assert "def hanoi(" in run("code", "hanoi", "3")
    assert "class Hanoi" in run("code", "hanoi", "3", "--language", "java")
    assert "def tightest(" in run("code", "tangram", "duck")
    for suffix, start in ("pdf", b"%PDF"), ("png", b"\x89PNG"), ("svg", b"<?xml"), ("gif", b"GIF"):
        run("tangram", "square", "--out", f"out.{suffix}")
        assert (scratch / f"out.{suffix}").read_bytes().startswith(start), suffix

    try:
        run("open", "duck", seconds=_WINDOW_SECONDS)
    except subprocess.TimeoutExpired:
        return
    raise AssertionError("The window closed by itself.")

"""Writes a program into a folder, compiles it there, and gives the command that runs it."""

import os
import re
import shutil
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.learner.languages.endings import compilers_refusal
from puzzlescope_core.learner.languages.inserting import parsed
from puzzlescope_core.learner.languages.process import Command, run
from puzzlescope_core.learner.languages.sandbox import places_to_read
from puzzlescope_core.learner.languages.table import Language, support_text
from puzzlescope_core.learner.runs import Ending
from puzzlescope_core.learner.source import Program, read_program

_SECONDS_TO_COMPILE = 30
_MEGABYTES_TO_COMPILE = 2048
_MOST_FILES_BESIDE = 20


class Build:
    def __init__(
        self, program: Program, source: str, language: Language, folder: Path, is_traced: bool
    ) -> None:
        self._language, self._folder, self._is_trusted = language, folder, program.is_trusted
        self._tools = {name: Path(shutil.which(name) or name).absolute() for name in language.tools}
        beside = files_beside(program, language)
        self.recipe = recipe = language.recipe(
            parsed(program.source, language), [*beside], is_traced
        )
        support = {name: support_text(asset) for name, asset in recipe.support.items()}
        folder.mkdir()
        for name, text in {**beside, **support, recipe.main_file: source + recipe.ending}.items():
            (folder / name).write_bytes(text.encode(errors="replace"))

    def compile(self) -> Ending | None:
        """Return why it cannot be run, if it cannot."""
        if not self.recipe.compile:
            return None
        words, seconds = self._spelt_out(self.recipe.compile), _SECONDS_TO_COMPILE
        environment, readable = self._environment(self._folder), self._readable()
        finished = run(
            Command(
                words, self._folder, environment, seconds, _MEGABYTES_TO_COMPILE, readable, True
            )
        )
        if finished.status or finished.cut:
            return compilers_refusal(finished, self.recipe.main_file)
        for program in self._folder.glob("program.exe"):  # a confined linker cannot do this itself
            if not program.is_symlink():
                program.chmod(0o700)
        return None

    def command(
        self, folder: Path, arguments: Sequence[str], settings: Mapping[str, str], seconds: float
    ) -> Command:
        words = [*self._spelt_out(self.recipe.run), *arguments]
        environment = self._environment(folder) | dict(settings)
        return Command(
            words, folder, environment, seconds, self._language.megabytes, self._readable()
        )

    def _spelt_out(self, words: Sequence[str]) -> list[str]:
        first, *rest = (word.replace("{build}", str(self._folder)) for word in words)
        return [str(self._tools.get(first, first)), *rest]

    def _readable(self) -> list[Path] | None:
        tools = (tool.resolve() for tool in self._tools.values())
        return None if self._is_trusted else [*places_to_read(tools), self._folder]

    def _environment(self, folder: Path) -> dict[str, str]:
        """A confined one has nothing of the user's."""
        path = os.pathsep.join(
            [*(str(tool.resolve().parent) for tool in self._tools.values()), os.defpath]
        )
        own = {"TMPDIR": str(folder), "LC_ALL": "C.UTF-8", "MALLOC_ARENA_MAX": "1"}
        if self._is_trusted:
            return {**os.environ, **own}
        return {"PATH": path, "HOME": str(folder), "OPENSSL_CONF": os.devnull, **own}


def missing_tool(language: Language) -> PuzzleError | None:
    for tool in language.tools:
        if not shutil.which(tool):
            return PuzzleError(
                "This is {language}, and was not run: install {package}, so that {tool} is "
                "on the PATH.",
                language=language.title,
                package=language.to_install,
                tool=tool,
            )
    return None


def files_beside(program: Program, language: Language) -> dict[str, str]:
    """Return the texts of those that it mentions, and that they mention, by their names."""
    files, waiting, seen = dict[str, str](), [program.source], set[str]()
    while program.folder and waiting and len(files) < _MOST_FILES_BESIDE:
        stems = set(re.findall(language.beside, waiting.pop())) - seen
        seen |= stems
        for name in sorted(stem + suffix for stem in stems for suffix in language.suffixes):
            with suppress(PuzzleError, OSError):
                path = Path(program.folder, name)
                is_plain = path.is_file() and not path.is_symlink()
                if is_plain and (text := read_program(path).source) != program.source:
                    files[name] = text
                    waiting.append(text)
    return files

"""Makes the runs of a Hanoi in Java, C, C++ or JavaScript, as a `Runner` does those in Python."""

import re
import sys
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.learner.hanoi.runs import HanoiOrder, HanoiRun, Prompt
from puzzlescope_core.learner.hanoi.supplies import calls_of
from puzzlescope_core.learner.languages.building import Build
from puzzlescope_core.learner.languages.endings import ending_of
from puzzlescope_core.learner.languages.inserting import Traced, unused_function, with_trace
from puzzlescope_core.learner.languages.marks import read_marks
from puzzlescope_core.learner.languages.process import run as run_command
from puzzlescope_core.learner.languages.table import Language
from puzzlescope_core.learner.printed import record_of_output
from puzzlescope_core.learner.record import Record
from puzzlescope_core.learner.runs import Cut, Ending
from puzzlescope_core.learner.source import Program

_MOST_MARKED_BYTES = 24_000_000
_PRINTS_WITH_QUESTIONS = 40
_LONGEST_PROMPT = 120
_READS_ARGUMENTS = re.compile(r"\barg[sv]\s*(\[\s*\w|\.slice)")
_KEEPS_DISCS = re.compile(r"\w\s*\[\s*[^\]\s]|\.\s*(pop|top|peek|back|poll)\w*\s*\(|->\s*\w+\s*=")


class _Output(NamedTuple):
    text: str
    ending: Ending | None
    answers_taken: int


class CompiledRunner:
    def __init__(self, program: Program, language: Language, folder: Path) -> None:
        self.is_confined = not program.is_trusted
        self._source, self._language, self._folder = program.source, language, folder
        self.reads_arguments = bool(_READS_ARGUMENTS.search(program.source))
        try:
            self._traced = with_trace(program.source, language)
        except RecursionError:  # an expression that is nested very deeply
            self._traced = Traced(program.source, ())
        self._plain = Build(program, program.source, language, folder / "plain", False)
        self._marked = Build(program, self._traced.source, language, folder / "traced", True)
        with ThreadPoolExecutor() as pool:
            self._refusal, refusal = pool.map(Build.compile, (self._plain, self._marked))
        if not self._refusal and not self._plain.recipe.run:
            self._refusal = Ending(Cut.NO_MAIN)
        self._untraced = refusal and PuzzleError(
            "No line is lit, since this code does not compile with our trace in it."
        )

    def calls_to_try(self, pegs: int) -> Iterator[str]:
        """Only a language that needs no compiler can have a call added."""
        if not self._plain.recipe.compile and (
            unused := unused_function(self._source, self._language)
        ):
            yield from calls_of(unused.name, [name for name, _ in unused.parameters], pegs)

    def run(
        self, order: HanoiOrder, kind: type[HanoiRun], on_preview: Callable[[HanoiRun], object] = id
    ) -> HanoiRun:
        if self._refusal:
            return kind(self._refusal)
        # Only the traced one can be resized, and that is asked for once its trace has been trusted.
        builds = [self._plain] * (not order.resize) + [self._marked] * (not self._untraced)
        with ThreadPoolExecutor() as pool:
            outputs = list(pool.map(lambda build: self._output_of(build, order), builds))
        plain = None if order.resize else outputs[0]
        run = None if self._untraced else self._with_trace(outputs[-1], plain, order)
        if run is None:
            why = self._untraced or PuzzleError(
                "No line is lit, since this code prints something else when it is traced, "
                "or runs too long."
            )
            plain = plain or _Output("", Ending(Cut.SILENCE), 0)
            record = record_of_output(plain.text, has_lines=False)
            run = replace(self._run_of(record, plain, order), untraced=why)
        if order.is_watched:
            on_preview(run)  # so that it plays while the other sizes are tried
        return run

    def _output_of(self, build: Build, order: HanoiOrder) -> _Output:
        resize, language = order.resize, self._language
        number = self._traced.parameter_number(*resize[:2]) if resize else -1
        sizes = f"{number} {resize.old} {resize.new}" if resize else "-1 0 0"
        settings = {"PUZZLESCOPE_RESIZE": sizes, "PUZZLESCOPE_CALL": order.call.replace("\0", "")}
        with TemporaryDirectory(dir=self._folder, ignore_cleanup_errors=True) as folder:
            command = build.command(Path(folder), order.arguments, settings, order.seconds)
            if build is self._marked:
                command = replace(command, most_bytes=_MOST_MARKED_BYTES)
            finished = run_command(command, order.answers, language.reads_ahead)
        data, ending = finished.output, ending_of(finished, build.recipe.main_file)
        taken, waited_at = finished.answers_taken, finished.printed_before_end_of_input
        if language.reads_ahead or sys.platform == "win32":
            taken = len(order.answers) if re.search(language.reads_input, self._source) else 0
        if taken > len(order.answers) and ending:  # what follows may come of the lack of an answer
            data, ending = data[:waited_at], Ending(Cut.NO_ANSWER)
        elif (
            waited_at is not None
            and b"\n" in re.sub(rb"\x1e[^\x1f]*\x1f", b"", data[waited_at:]).strip()
        ):
            ending = Ending(Cut.NO_ANSWER)
        return _Output(data.decode(errors="replace").replace("\r\n", "\n"), ending, taken)

    def _with_trace(
        self, marked: _Output, plain: _Output | None, order: HanoiOrder
    ) -> HanoiRun | None:
        """Return None unless it did what the plain program did, as far as both have got."""
        has_thrown = marked.ending is not None and marked.ending.cut is Cut.EXCEPTION
        with suppress(LookupError):
            record, limit = read_marks(marked.text, self._traced.functions, has_thrown)
            text, plain = (
                "".join(record.printed),
                plain or marked._replace(ending=limit or marked.ending),
            )
            is_resized, is_cut = order.resize is not None, bool(limit or marked.ending)
            if is_resized or (is_cut == bool(plain.ending) and _agree(text, plain.text, is_cut)):
                ending = limit if limit and limit.cut is Cut.DEPTH else plain.ending
                if ending and not ending.line and (ending.cut is not Cut.DEPTH or ending is limit):
                    ending = replace(ending, line=record.lines[-1] or None)
                if record.is_consistent():
                    return self._run_of(record, plain._replace(ending=ending), order)
        return None

    def _run_of(self, record: Record, output: _Output, order: HanoiOrder) -> HanoiRun:
        """Find where it asked, and end each question's line, so that none is read as a move."""
        pattern, lines = re.compile(self._language.reads_input), self._source.split("\n")
        reading = {number for number, line in enumerate(lines, 1) if pattern.search(line)}
        events = (n for n, line in enumerate(record.lines) if line in reading)
        events = (n for n in events if not record.begins_call(n) and not record.returned_call(n))
        prompts, ending = list[Prompt](), output.ending
        for _ in range(output.answers_taken):
            event = next(events, prompts[-1].event if prompts else 0)
            said = record.printed[: bisect_right(record.printed_at, event)] if event else ()
            prompts.append(Prompt(event, " ".join("".join(said[-3:]).split())[-_LONGEST_PROMPT:]))
        if prompts and prompts[0].event:
            record = replace(record, printed=_with_questions_ended(record, prompts))
        keeps_discs = bool(_KEEPS_DISCS.search(self._source))
        return HanoiRun(ending, record, prompts=prompts, may_keep_discs=keeps_discs)


def _agree(traced: str, plain: str, are_cut: bool) -> bool:
    return traced.startswith(plain) or plain.startswith(traced) if are_cut else traced == plain


def _with_questions_ended(record: Record, prompts: Sequence[Prompt]) -> list[str]:
    """A question is printed by a call that asks, and has a colon or the like at its end."""
    printed, askers = list(record.printed), {record.calls[prompt.event] for prompt in prompts}
    for place, text in enumerate(printed[:_PRINTS_WITH_QUESTIONS]):
        if record.calls[record.printed_at[place]] in askers and re.search(r"[:?：？=] *\Z", text):
            printed[place] += "\n"
    return printed

"""Runs a Tower of Hanoi: types its answers, makes its call, resizes it and watches its lists."""

import ast
import builtins
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from types import FrameType
from typing import Any

from puzzlescope_core.learner.guest.tracer import Tracer
from puzzlescope_core.learner.hanoi.lists import ListWatch
from puzzlescope_core.learner.hanoi.runs import HanoiOrder, HanoiRun, Prompt, Resize
from puzzlescope_core.learner.runs import Cut, Run

_LOOKS_PER_LINE = 4
"""New lists are looked for only the first few times that a line runs."""
_FRESH_STARTS = 64
"""So many calls from the top level begin those looks anew, since each may build its own tower."""
_LONGEST_PROMPT = 120


def carry_out(fields: dict[str, Any], send: Callable[[Run], None]) -> None:
    fields["resize"] = fields["resize"] and Resize(*fields["resize"])
    HanoiTracer(HanoiOrder(**fields), send).run()


class HanoiTracer(Tracer):
    order: HanoiOrder

    def __init__(self, order: HanoiOrder, send: Callable[[Run], None]) -> None:
        super().__init__(order, send)
        self._answers, self._prompts = list(order.answers), list[Prompt]()
        self._prompt = ""
        self._watch, self._looks = ListWatch(), Counter[int]()
        self._fresh_starts = _FRESH_STARTS
        self.look_at, self.resizes = self._look_at_lists, order.resize is not None

    def furnish(self, tree: ast.Module) -> None:
        super().furnish(tree)
        vars(builtins)["input"] = self._input
        statements = (node for node in ast.walk(tree) if isinstance(node, ast.Expr))
        self._pause_lines = {node.lineno for node in statements if _is_pause(node)}

    def next_line(self) -> str:
        if len(self._prompts) <= len(self.order.answers):
            text = self._prompt or "".join(self.printed[-1:])
            self._prompts.append(Prompt(self.event, " ".join(text.split())[-_LONGEST_PROMPT:]))
        self._prompt = ""
        return self._answers.pop(0) + "\n" if self._answers else ""

    def after_top_level(self) -> None:
        if not self.order.call:
            return
        prints = len(self.printed)
        result = eval(self.order.call, vars(self.module))
        if prints == len(self.printed) and isinstance(result, Iterable):
            for move in result.splitlines() if isinstance(result, str) else result:
                print(move)

    def change_arguments(self, function: str, frame: FrameType) -> Mapping[str, object] | None:
        resize = self.order.resize
        if not resize or function != resize.function or self.open_functions.count(function) > 1:
            return None
        names = frame.f_locals
        if type(size := names.get(resize.parameter)) is not int or size != resize.old:
            return None
        names[resize.parameter] = resize.new
        self._watch.restock(resize.old_discs, resize.old_discs + resize.new - resize.old)
        return names

    def with_own_facts(self, run: Run) -> Run:
        watch, events = self._watch, len(run.record)
        watch.compare(self.event)
        return HanoiRun(
            **vars(run),
            prompts=[prompt for prompt in self._prompts if prompt.event < events],
            transfers=[transfer for transfer in watch.transfers if transfer.event < events],
            list_names=watch.names,
            builders=sorted(self.builders),
        )

    def _input(self, prompt: object = "") -> str:
        """The prompt is left out of the output, so that it is never taken for a move."""
        sys.stdout.flush()
        if self.printed and not self.printed[-1].endswith("\n"):
            self.printed[-1] += "\n"
        only_waits = bool(self.lines) and self.lines[-1] in self._pause_lines
        if only_waits and self._answers[:1] != [""]:
            return ""
        self._prompt = str(prompt)
        if not (line := sys.stdin.readline()):
            self.stop(Cut.NO_ANSWER)
        return str(line).rstrip("\n")

    def _look_at_lists(self, frame: FrameType, names: Mapping[str, object], kind: str) -> None:
        watch = self._watch
        if watch.lists and watch.lengths != list(map(len, watch.lists)):
            watch.compare(len(self.lines) - 2)  # a line's work shows only at the next event
        if kind == "call" and self._fresh_starts and not self.callers[-1]:
            self._fresh_starts -= 1
            self._looks.clear()
        if self._looks[line := frame.f_lineno] < _LOOKS_PER_LINE:
            self._looks[line] += 1
            watch.find_in(frame.f_globals)
            watch.find_in(names)


def _is_pause(node: ast.AST) -> bool:
    """Say whether it is an `input()` whose answer is thrown away, as in "Press Enter"."""
    match node:
        case ast.Expr(ast.Call(ast.Name("input"))):
            return True
    return False

"""The words around a lesson's own."""

from functools import reduce

from puzzlescope.common.i18n import language_in_use, tr, tr_noop
from puzzlescope.tab.trials import Mark
from puzzlescope_core.lessons import Answers, Result, Task, Text, in_language

SIGNS = {Result.FIRST_TRY: "✓", Result.LATER: "✓", Result.WRONG: "✗", Result.UNANSWERED: "○"}

TASKS = {
    ("predict", None): tr_noop("Predict the next step"),
    ("predict", "one-more-disc"): tr_noop("Predict the moves for one more disc"),
    ("predict", "open-calls"): tr_noop("Count the open calls"),
    ("predict", "fits"): tr_noop("Count the fits at the corner"),
    ("predict", "placements"): tr_noop("Count the whole search's placements"),
    ("predict", "dead-ends"): tr_noop("Count the whole search's dead ends"),
    ("predict", "layouts"): tr_noop("Count the layouts"),
    ("move", False): tr_noop("Solve it in the fewest moves"),
    ("move", True): tr_noop("Make the next move"),
    ("lay", False): tr_noop("Cover the figure"),
    ("lay", True): tr_noop("Lay a piece"),
    ("code", False): tr_noop("Write the code"),
}


def name_of(task: Task) -> str:
    """Untranslated."""
    return TASKS[task.kind, task.number if task.kind == "predict" else task.how_many > 0]


def worded(text: Text) -> str:
    return in_language(text, language_in_use())


def reworded(text: Text, words: str) -> Text:
    """Other languages keep theirs, unless the words are gone."""
    if words == worded(text):
        return text
    return {**text, language_in_use(): words} if words else {}


def feedback(mark: Mark, task: Task) -> str:
    """The solver's words, and then the lesson's."""
    words = mark.words() if mark.words else ""
    if mark.is_right is None:
        return words
    if mark.is_right:
        return "✓ " + _joined(tr("Right."), words, worded(task.why))
    if not mark.earns_hint:
        return "✗ " + _joined(words, tr("For a hint, press Run again."))
    advice = task.why if mark.explains else task.mistakes.get(mark.given, task.hint)
    return "✗ " + _joined(words, worded(advice))


def score_of(answers: Answers) -> str:
    return tr(
        "Tasks done: {right} of {tasks}. At the first try: {first}.",
        right=answers.right,
        tasks=len(answers.attempts),
        first=answers.first_try,
    )


def summary(answers: Answers) -> str:
    end = tr("That is the end of the lesson.")
    if not answers.attempts:
        return end
    left = [str(number) for number, result in answers.results.items() if not result.is_right]
    rest = tr(
        "Still to do: stop {stops}. The list of all stops leads there.", stops=", ".join(left)
    )
    return _joined(end, score_of(answers), rest if left else tr("Well done!"))


def _joined(*sentences: str) -> str:
    said = [sentence for sentence in sentences if sentence] or [""]
    return reduce(lambda first, then: tr("{first} {then}", first=first, then=then), said)

"""The words around a lesson's own."""

from functools import reduce

from puzzlescope.common.i18n import language_in_use, tr, tr_noop
from puzzlescope.tab_parts.trials import Mark
from puzzlescope_core.lessons.answers import Answers, Result
from puzzlescope_core.lessons.lesson import (
    CHOICE,
    CODE,
    FUNCTION,
    NUMBER,
    PREDICT,
    WORDS,
    Task,
    Text,
    in_language,
)
from puzzlescope_core.lessons.questions import questions_about
from puzzlescope_core.state import State

SIGNS = {
    Result.FIRST_TRY: "✓",
    Result.LATER: "✓",
    Result.WRONG: "✗",
    Result.UNANSWERED: "○",
    Result.SHOWN: "◐",
    Result.WRITTEN: "✎",
    Result.UNCHECKED: "?",
}
_TO_DO = Result.WRONG, Result.UNANSWERED
_TITLES = {
    CODE: tr_noop("Write the code"),
    FUNCTION: tr_noop("Write a function"),
    NUMBER: tr_noop("My own question: a number"),
    CHOICE: tr_noop("My own question: a choice"),
    WORDS: tr_noop("My own question: a few words"),
}


def name_of(task: Task, state: State) -> str:
    """Return the title of a task that is set in that state, untranslated."""
    numbers, by_hand = questions_about(state)
    if task.kind in _TITLES:
        return _TITLES[task.kind]
    if task.kind == PREDICT:
        return numbers[task.number].title if task.number else tr_noop("Predict the next step")
    return by_hand.title_of_one_step if task.how_many else by_hand.title_of_all


def worded(text: Text) -> str:
    return in_language(text, language_in_use())


def reworded(text: Text, words: str) -> Text:
    """Other languages keep theirs, unless the words are gone."""
    if words == worded(text):
        return text
    return {**text, language_in_use(): words} if words else {}


def feedback(mark: Mark, task: Task, result: Result | None) -> str:
    """The solver's words, and then the lesson's."""
    words = mark.words() if mark.words else ""
    if mark.is_right is None:
        return words
    if mark.result is Result.WRITTEN:
        return _joined(words, worded(task.why))
    if mark.result is Result.SHOWN and not mark.explains:
        return words
    if mark.is_right and result is Result.SHOWN:
        return f"{SIGNS[result]} " + _joined(tr("Right, but it was shown to you."), words)
    if mark.is_right:
        return "✓ " + _joined(tr("Right."), words, worded(task.why))
    if mark.names_cause:
        return "✗ " + words
    if not mark.earns_hint:
        return "✗ " + _joined(words, tr("For a hint, press Run again."))
    advice = task.why if mark.explains else task.mistakes.get(mark.given, task.hint)
    return "✗ " + _joined(words, worded(advice))


def score_of(answers: Answers) -> str:
    return tr(
        "Tasks done: {right} of {tasks}. At the first try: {first}.",
        right=answers.right + sum(one is Result.WRITTEN for one in answers.results.values()),
        tasks=len(answers.attempts),
        first=answers.first_try,
    )


def summary(answers: Answers) -> str:
    end = tr("That is the end of the lesson.")
    if not answers.attempts:
        return end
    left = [str(number) for number, result in answers.results.items() if result in _TO_DO]
    rest = tr(
        "Still to do: stop {stops}. The list of all stops leads there.", stops=", ".join(left)
    )
    shown = sum(result is Result.SHOWN for result in answers.results.values())
    aside = tr("Shown to you: {n}.", n=shown) if shown else "" if left else tr("Well done!")
    return _joined(end, score_of(answers), aside, rest if left else "")


def _joined(*sentences: str) -> str:
    said = [sentence for sentence in sentences if sentence] or [""]
    return reduce(lambda first, then: tr("{first} {then}", first=first, then=then), said)

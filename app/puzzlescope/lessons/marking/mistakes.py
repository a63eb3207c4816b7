"""The words for a group of learners with a mistake that a program for any puzzle can have."""

from puzzlescope.common.i18n import trn


def many_who_made(mistake: str, learners: int) -> str:
    match mistake:
        case "base-case":
            return trn("{n} never reaches a base case", "{n} never reach a base case", learners)
        case "syntax":
            return trn(
                "{n} has code that cannot be read or compiled",
                "{n} have code that cannot be read or compiled",
                learners,
            )
        case "slip":
            return trn(
                "{n} has a slip with return or brackets",
                "{n} have a slip with return or brackets",
                learners,
            )
        case "under-return":
            return trn(
                "{n} has lines indented under the return",
                "{n} have lines indented under the return",
                learners,
            )
        case "illegal":
            return trn(
                "{n} makes an illegal move for another reason",
                "{n} make an illegal move for another reason",
                learners,
            )
        case "unfinished":
            return trn("{n} stops too early", "{n} stop too early", learners)
        case "one-tower":
            return trn("{n} solves only one tower", "{n} solve only one tower", learners)
        case "off-task":
            return trn(
                "{n} is right, but misses the task", "{n} are right, but miss the task", learners
            )
        case "error":
            return trn("{n} fails with an error", "{n} fail with an error", learners)
        case "stopped":
            return trn("{n} runs past a limit", "{n} run past a limit", learners)
        case "wrong":
            return trn("{n} gives a wrong result", "{n} give a wrong result", learners)
        case "incomplete":
            return trn("{n} misses layouts", "{n} miss layouts", learners)
    return trn("{n} could not be judged", "{n} could not be judged", learners)

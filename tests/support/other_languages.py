"""The plans of `hanoi_programs`, spelt out in Java, C, C++ and JavaScript."""

import random
import re
import shutil
import zipfile

from puzzlescope_core.learner.languages.sandbox import can_confine
from tests.support import hanoi_programs
from tests.support.hanoi_programs import DISC_NAMES, TWO_DISCS, Case, Plan, random_plan, truth

HAS_ALL_LANGUAGES = can_confine() and all(map(shutil.which, ("cc", "c++", "javac", "node")))
SUFFIXES = {"python": ".py", "java": ".java", "c": ".c", "c++": ".cpp", "javascript": ".js"}
WORDINGS = (
    ("Move disk DISC from SOURCE to TARGET", "ABC"),
    ("SOURCE -> TARGET", "xyz"),
    ("Disc DISC: SOURCE => TARGET.", ("left", "middle", "right")),
    ("SOURCE TARGET", (1, 2, 3)),
    ("Put disc DISC on TARGET, from SOURCE", "ABC"),
    ("将第DISC个盘子从SOURCE移到TARGET", ("A", "B", "C")),
    ("Déplacer le disque DISC de SOURCE vers TARGET", (1, 2, 3)),
)
ENTRIES = "fixed", "asked", "unprompted", "argument", "again", "paused"

_FRAMES = {
    "java": "package course.week3;\nimport java.util.Scanner;\nclass Solver {\nFUNCTIONS\n}\n"
    "public class Homework {\npublic static void main(String[] args) {\n"
    "Scanner in = new Scanner(System.in);\nint size;\nMAIN\n}\n}\n",
    "c": "#include <stdio.h>\n#include <stdlib.h>\nFUNCTIONS\n"
    "int main(int argc, char *argv[]) {\nint size;\nMAIN\nreturn 0;\n}\n",
    "c++": "#include <iostream>\n#include <string>\nusing namespace std;\nFUNCTIONS\n"
    "int main(int argc, char **argv) {\nios::sync_with_stdio(false);\nint size;\nMAIN\n}\n",
    "javascript": '"use strict";\nFUNCTIONS\nlet size;\nMAIN\n',
}
_WORDS = {  # the type of a named peg, reading the size, the argument, and waiting for Enter
    "java": ("String", "in.nextInt()", "Integer.parseInt(args[0])", "in.nextLine(); in.hasNext();"),
    "c": ("const char *", '(scanf("%d", &size), size)', "atoi(argv[1])", "getchar(); getchar();"),
    "c++": ("const string &", "(cin >> size, size)", "stoi(argv[1])", "cin.get(); cin.get();"),
    "javascript": ("", "Number(prompt())", "Number(process.argv[2])", "prompt();"),
}


def case(seed, language):
    if language == "python":
        return hanoi_programs.case(seed)
    dice = random.Random(seed)
    plan, wording, entry = random_plan(dice), dice.choice(WORDINGS), dice.choice(ENTRIES)
    discs, has_helper = dice.randint(2, 5) if entry == "fixed" else 3, dice.random() < 0.3
    said = truth(plan if "DISC" in wording[0] else plan._replace(disc="unnamed"), discs)
    source = write(plan, language, wording, entry, discs, has_helper)
    return Case(source, *said, f"{language}, {wording}, {entry}, {plan}")


def write(plan, language, wording=WORDINGS[0], entry="asked", discs=3, has_helper=False):
    (words, names), (text_type, read, argument, pause) = wording, _WORDS[language]
    peg = "char" if isinstance(names, str) else "int" if names[0] == 1 else text_type
    quote = {"char": "'", "int": ""}.get(peg, '"')

    def say(template, ending="\\n", **values):
        parts = [one for one in re.split("(DISC|SOURCE|TARGET)", template + ending) if one]
        terms = [f"({values[one]})" if one in values else f'"{one}"' for one in parts]
        if language == "c":
            gap = {"char": "%c", "int": "%d"}.get(peg, "%s")
            text = re.sub("SOURCE|TARGET", gap, template).replace("DISC", "%d") + ending
            return f'printf("{text}"{"".join(f", {values[p]}" for p in parts if p in values)});'
        if language == "c++":
            return f"cout << {' << '.join(terms)};"
        sink = "System.out.print" if language == "java" else "process.stdout.write"
        return f'{sink}("" + {" + ".join(terms)});'

    def function(name, parameters, lines):
        typed = ", ".join(f"{peg} {one}" for one in parameters)
        head = f"{'static ' * (language == 'java')}void {name}(int n, {typed})"
        head = f"function {name}(n, {', '.join(parameters)})" if not text_type else head
        return "\n".join([f"{head} {{", *(f"    {line}" for line in lines), "}"])

    def move(pegs, disc=DISC_NAMES[plan.disc]):
        if has_helper:
            return f"show({disc}, {pegs[0]}, {pegs[1]});"
        return say(words, DISC=disc, SOURCE=pegs[0], TARGET=pegs[1])

    moves = plan.base_move.split()
    base = list(map(move, moves, TWO_DISCS[plan.disc]) if len(moves) == 3 else map(move, moves))
    body = [
        move(pegs) if len(pegs) == 2 else f"hanoi(n - {plan.step}, {', '.join(pegs)});"
        for pegs in plan.body
    ]
    test = f"if (n == {plan.base})"
    functions = [
        function("show", "ac", [say(words, DISC="n", SOURCE="a", TARGET="c")]) * has_helper,
        function(
            "hanoi",
            "abc",
            [f"{test} {{", *base, "return;", "}"] * bool(base)
            + [f"{test} return;"] * (not base)
            + body,
        ),
    ]
    owner = "Solver." * (language == "java")
    start = f"{owner}hanoi(size, {', '.join(f'{quote}{name}{quote}' for name in names)});"
    ask = f"{say('How many discs? ', '')}\nsize = {read};"
    main = {
        "fixed": f"size = {discs};\n{start}",
        "asked": f"{ask}\n{start}",
        "unprompted": f"size = {read};\n{start}",
        "argument": f"size = {argument};\n{start}",
        "again": f"do {{\n{ask}\nif (size > 0) {start}\n}} while (size > 0);",
        "paused": f"{ask}\n{start}\n{pause}",
    }[entry]
    return _FRAMES[language].replace("FUNCTIONS", "\n".join(functions)).replace("MAIN", main)


NAMES = "Zoë Müller", "王小明", "Иван Петров", "=1+1", "José O'Neil", "مريم"
PLANS = (
    *(Plan(), Plan(1, "ac"), Plan(body=("acb", "ac", "abc"))),
    *(Plan(body=("acb", "ac", "bca")), Plan(step=0), Plan(1)),
)


def write_class(path, learners=30):
    """Write a course site's zip. Return each learner's name, with the verdict that is due."""
    due = {}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for number in range(learners):
            language, plan = list(SUFFIXES)[number % 5], PLANS[number % 6]
            name = f"{NAMES[number // 5 % 6]} {'ABCDE'[number % 5]}"
            is_python = language == "python"
            source = hanoi_programs.write(plan) if is_python else write(plan, language)
            folder = f"Week 3/{name}_{number + 100}_assignsubmission_file_"
            signed = f"{'#' if is_python else '//'} by {name}\n{source}"
            archive.writestr(f"{folder}/hanoi{SUFFIXES[language]}", signed)
            archive.writestr(f"{folder}/report.pdf", "%PDF")
            due[name] = truth(plan, 3)[0]
        archive.writestr("Week 3/index.html", "")
        archive.writestr("__MACOSX/Week 3/._index.html", "")
    return due

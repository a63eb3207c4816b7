"""C++, which is traced as C is."""

from dataclasses import replace
from functools import partial

import tree_sitter_cpp

from puzzlescope_core.learner.languages import c

LANGUAGE = replace(
    c.LANGUAGE,
    title="C++",
    tools=("c++",),
    grammar=tree_sitter_cpp.language,
    recipe=partial(c.recipe, ("c++",), ".cpp"),
    suffixes=(".h", ".hpp", ".cpp", ".cc"),
    sealed=("lambda_expression",),
    replacements={r"sync_with_stdio *\( *\w+ *\)": "sync_with_stdio(true)"},
)

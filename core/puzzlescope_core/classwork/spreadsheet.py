"""Rows as CSV that a spreadsheet opens rightly."""

import csv
from collections.abc import Mapping, Sequence
from io import StringIO

_STARTS_OF_A_FORMULA = "=", "+", "-", "@"


def csv_bytes(rows: Sequence[Mapping[str, object]]) -> bytes:
    """The byte-order mark tells a spreadsheet that this is UTF-8."""
    text = StringIO()
    writer = csv.DictWriter(text, list(dict.fromkeys(name for row in rows for name in row)))
    writer.writeheader()
    writer.writerows({name: _cell(value) for name, value in row.items()} for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _cell(value: object) -> object:
    """An apostrophe keeps a text from being taken for a formula."""
    if isinstance(value, list | tuple):
        value = " ".join(map(str, value))
    if isinstance(value, str) and value.lstrip().startswith(_STARTS_OF_A_FORMULA):
        return f"'{value}"
    return value

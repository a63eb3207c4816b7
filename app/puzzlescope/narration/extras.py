"""What a picture or a film can include beside the stage. Needs no Qt."""

from enum import StrEnum


class Extra(StrEnum):
    CODE = "code"
    STACK = "stack"
    SENTENCE = "sentence"

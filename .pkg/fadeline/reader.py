"""The reference agents' lexical reader, for testing a memory store without a language model."""

from fadeline.engine.reference.message import parse
from fadeline.engine.reference.reader import answer, statements

__all__ = ["answer", "asks", "statements"]


def asks(message: str) -> bool:
    """Whether the message holds a question or a request, so that a search is worth making."""
    return parse(message).question is not None

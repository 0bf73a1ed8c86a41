from typing import cast

from .types import ErrorCode


class Error(Exception):
    """A question that cannot be answered. `code` names the kind, as in the command line's JSON."""

    def __init__(self, message: str, code: str) -> None:
        super().__init__(message, code)
        self.code = cast(ErrorCode, code)

    def __str__(self) -> str:
        return str(self.args[0])


class Notice(UserWarning):
    """A doubt about a question, or the reason that its answer is short."""

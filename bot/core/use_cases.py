"""Marking use cases. A command's `ctx.read` and `ctx.write` accept only those with the matching mark."""

from collections.abc import Awaitable
from typing import Literal, ParamSpec, Protocol, TypeVar, cast

from bot.core.transaction import Transaction, UseCase

P = ParamSpec("P")
T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


class Reads(Protocol[P, T_co]):
    """The type of a use case that changes nothing."""

    is_writing: Literal[False]

    def __call__(self, tx: Transaction, /, *args: P.args, **kwargs: P.kwargs) -> Awaitable[T_co]: ...


class Writes(Protocol[P, T_co]):
    """The type of a use case that may change the database."""

    is_writing: Literal[True]

    def __call__(self, tx: Transaction, /, *args: P.args, **kwargs: P.kwargs) -> Awaitable[T_co]: ...


def reads(use_case: UseCase[P, T]) -> Reads[P, T]:
    """Mark a function as a use case that changes nothing."""
    vars(use_case)["is_writing"] = False
    return cast(Reads[P, T], use_case)


def writes(use_case: UseCase[P, T]) -> Writes[P, T]:
    """Mark a function as a use case that may change the database."""
    vars(use_case)["is_writing"] = True
    return cast(Writes[P, T], use_case)

"""Declares a tool once, as a function, and derives its description, grammar and validation."""

import inspect
import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

Desk = TypeVar("Desk")
Result = dict[str, Any]
NO_CALL = "none"


class Refused(Exception):
    """A tool will not do what was asked. The message goes back to the model."""


@dataclass(frozen=True)
class Call:
    name: str
    arguments: dict[str, str]
    result: Result

    @property
    def accepted(self) -> bool:
        return bool(self.result["status"] == "accepted")

    @property
    def observation(self) -> str:
        return ", ".join(
            f"{key} {value}" if isinstance(value, int) else str(value)
            for key, value in self.result.items()
            if key != "stage"
        )


@dataclass(frozen=True)
class Tool(Generic[Desk]):
    run: Callable[..., Result]
    choices: Mapping[str, Callable[[Desk], Sequence[str]]]
    """For some parameters, the only values that the grammar lets the model write."""

    @property
    def name(self) -> str:
        return self.run.__name__

    @property
    def parameters(self) -> list[str]:
        return list(inspect.signature(self.run).parameters)[1:]

    @property
    def description(self) -> str:
        return f"{self.name}({', '.join(self.parameters)}): {self.run.__doc__}"

    def rule(self, desk: Desk) -> str:
        values = [
            f"({' | '.join(_literal(_literal(value)) for value in self.choices[name](desk))})"
            if name in self.choices
            else "text"
            for name in self.parameters
        ]
        return " ".join([_literal(f" {self.name}("), ' ", " '.join(values), '")"'])


def tool(
    **choices: Callable[[Desk], Sequence[str]],
) -> Callable[[Callable[..., Result]], Tool[Desk]]:
    return lambda function: Tool(function, choices)


def grammar(tools: Sequence[Tool[Desk]], desk: Desk, *, may_pass: bool) -> str:
    rules = [*(one.rule(desk) for one in tools), *[_literal(f" {NO_CALL}")] * may_pass]
    return f'root ::= {" | ".join(rules)}\ntext ::= "\\"" [^"\\\\\\n]+ "\\""\n'


def format_call(chosen: Tool[Desk], *arguments: str) -> str:
    """Writes a call as the model would, for a call whose arguments are already known."""
    return f"{chosen.name}({', '.join(map(_literal, arguments))})"


def dispatch(written: str, tools: Sequence[Tool[Desk]], desk: Desk) -> Call:
    """Runs what the model wrote. Whatever is wrong with it comes back as a refusal."""
    name, arguments = written.strip().partition("(")[0], {}
    try:
        chosen = next((one for one in tools if one.name == name), None)
        if chosen is None:
            raise Refused(f"use {' or '.join(one.name for one in tools)}")
        arguments = _arguments(written, chosen)
        return Call(name, arguments, {"status": "accepted", **chosen.run(desk, **arguments)})
    except Refused as refusal:
        return Call(name, arguments, {"status": "refused", "reason": str(refusal)})


def _arguments(written: str, chosen: Tool[Desk]) -> dict[str, str]:
    inside = re.fullmatch(r"\w+\((.*)\)", written.strip())
    try:
        values = json.loads(f"[{inside[1]}]") if inside else None
    except ValueError:
        values = None
    names = chosen.parameters
    if values is None or len(values) != len(names) or not all(isinstance(v, str) for v in values):
        raise Refused(f"write {chosen.name}({', '.join(map(_literal, names))})")
    return dict(zip(names, values, strict=True))


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)

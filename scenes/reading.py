"""Reads the files that people write, with errors that name the line and the field."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from scenes.errors import ContentError
from scenes.text import read_text

MAX_DEPTH, MAX_PARTS, MOST_PROBLEMS = 12, 30_000, 10

Document = TypeVar("Document", bound=BaseModel)
Location = Sequence[int | str]


class FieldError(ValueError):
    """Raised by a validator to blame one field below the model that it checks."""

    def __init__(self, message: str, *location: int | str) -> None:
        super().__init__(message)
        self.location = location


def read_document(path: Path, schema: type[Document]) -> Document:
    return parse_document(read_text(path), schema, path.name)


def parse_document(text: str, schema: type[Document], name: str) -> Document:
    """Parses YAML with every value as text, so that `no` and `7:45` stay as they were typed."""
    # Text copied from a web page has spaces that YAML does not take for spaces.
    text = text.replace("\xa0", " ")
    try:
        _refuse_traps(text, name)
        loader = yaml.CBaseLoader(text)
        root = loader.get_single_node()
        if root is None:
            raise ContentError(f"{name} is empty.")
        _refuse_repeated_keys(root, name)
        return schema.model_validate(loader.construct_document(root))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        advice = "Indent with spaces, and put quotes round text that has a colon or starts with {."
        problems = [f"line {line}: {error.problem}. {advice}"]
    except yaml.reader.ReaderError as error:
        problems = [f"line {_line_at(text, text.find(chr(error.character)))}: a control character"]
    except ValidationError as error:
        problems, found = [], error.errors(include_url=False)[:MOST_PROBLEMS]
        # A list whose only item has a fault is also said to be too short.
        for problem in [each for each in found if each["type"] != "too_short"] or found:
            cause = problem.get("ctx", {}).get("error")
            location = (*problem["loc"], *getattr(cause, "location", ()))
            field = ".".join(part for part in location if isinstance(part, str)) or "the file"
            message = _PLAIN.get(problem["type"]) or cause or problem["msg"]
            problems.append(f"line {_line_of(root, location)}, {field[:80]}: {message}")
    # YAML's own complaint about these is lines away from the cause, and does not name it.
    slips = [
        f"line {_line_at(text, slip.start())}: {advice}"
        for pattern, advice in _SLIPS.items()
        if (slip := re.search(pattern, text, re.MULTILINE))
    ]
    raise ContentError("\n".join(f"{name}, {problem}" for problem in slips + problems))


_PLAIN = {
    "missing": "this field is missing",
    "extra_forbidden": "there is no such field; check its spelling",
    "string_type": "this should be text; put quotes round text that has a colon or starts with {",
    "too_short": "this list is too short",
    "string_too_short": "this is empty",
    "string_pattern_mismatch": "use lower-case letters, digits and _, starting with a letter",
    "bool_parsing": "write yes or no",
    "int_parsing": "write a whole number",
    "tuple_type": "this should be a list: [first, second]",
    "model_type": "this should be fields, one on each line, as `name: value`",
}
_SLIPS = {
    r"^ *[\t\u3000]+[^\s#]": "indent with ordinary spaces, not tabs or wide spaces",
    r"^[ -]*[a-z_]+(?: *[：=]|:[^\s/]|:\u3000)": "write an English colon, then a space",
    r"^```": "remove the lines of ```",
    r"^ *[–—•] ": "start each item of a list with a plain hyphen",
    r"^[ -]*[a-z_]+: *(?:[【［｛]|\[[ -~]*[，、])": "write a list with English marks: [a, b]",
    r'^[a-z_]+: *"(?:[A-Za-z]:|\\)\\': "write a Windows path without quotes",
}


def _refuse_traps(text: str, name: str) -> None:
    """Aliases can expand without bound, and deep nesting overflows the C parser's stack."""
    depth, numbered = 0, {found.start() for found in re.finditer(r"(?<=\S) #\d", text)}
    for count, event in enumerate(yaml.parse(text, yaml.CBaseLoader)):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            cause = "nested too deeply"
        elif count > MAX_PARTS:
            cause = f"the file has more than the limit of {MAX_PARTS:,} parts"
        elif isinstance(event, yaml.AliasEvent):
            cause = "put quotes round text with a *"
        elif isinstance(event, yaml.ScalarEvent) and not event.style and _end(event) in numbered:
            cause = "put quotes round text with a #, or the rest of the line is left out"
        else:
            continue
        raise ContentError(f"{name}, line {_line_at(text, _end(event))}: {cause}")


def _end(event: yaml.Event) -> int:
    return event.end_mark.index if event.end_mark else 0


def _line_at(text: str, index: int) -> int:
    return text.count("\n", 0, index) + 1


def _refuse_repeated_keys(node: yaml.Node, name: str) -> None:
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            _refuse_repeated_keys(item, name)
    elif isinstance(node, yaml.MappingNode):
        seen = set()
        for key, value in node.value:
            if str(key.value) in seen:
                line = key.start_mark.line + 1
                raise ContentError(f"{name}, line {line}, {key.value}: this field is given twice")
            seen.add(str(key.value))
            _refuse_repeated_keys(value, name)


def _line_of(node: yaml.Node | None, location: Location) -> int:
    """The line of the deepest part of `location` that the file has."""
    line = 0
    for part in location:
        if isinstance(node, yaml.MappingNode):
            pair = next((pair for pair in node.value if pair[0].value == part), None)
            if pair is None:
                break
            line, node = pair[0].start_mark.line, pair[1]
        elif isinstance(node, yaml.SequenceNode) and part in range(len(node.value)):
            node = node.value[part]
            line = node.start_mark.line
    return line + 1

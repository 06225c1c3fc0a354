"""Arithmetic expressions in a scene's `totals`: numbers, names, +, -, * and parentheses."""

import ast
import math
import operator
from collections import defaultdict
from collections.abc import Callable, Mapping
from decimal import Decimal

_OPERATORS: dict[type, Callable[[Decimal, Decimal], Decimal]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
}
_SYNTAX_MESSAGE = "write a sum with names, numbers, +, - and *, such as: price * nights"


def evaluate_expression(expression: str, variables: Mapping[str, Decimal]) -> Decimal:
    """Raises `KeyError` for a name missing from `variables`, and `ValueError` for bad syntax."""

    def evaluate_node(node: ast.expr) -> Decimal:
        match node:
            case ast.Name(id=name):
                return variables[name]
            case ast.Constant(value=int() | float() as number) if number != math.inf:
                return Decimal(str(number))
            case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
                return _OPERATORS[type(op)](evaluate_node(left), evaluate_node(right))
        raise ValueError(_SYNTAX_MESSAGE)

    try:
        return evaluate_node(ast.parse(expression, mode="eval").body)
    except (SyntaxError, ArithmeticError):
        raise ValueError(_SYNTAX_MESSAGE) from None


def get_variable_names(expression: str) -> set[str]:
    """Raises `ValueError` for bad syntax."""
    variables = defaultdict[str, Decimal](Decimal)
    evaluate_expression(expression, variables)
    return set(variables)

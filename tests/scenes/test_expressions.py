import random
from decimal import Decimal

import pytest

from scenes.expressions import evaluate_expression, get_variable_names

VARIABLES = {"price": Decimal("12.50"), "nights": Decimal(3), "too_expensive": Decimal(0)}


def generate_expression(rng, depth):
    """Returns the text of a random sum of products, its value and its variable names."""
    text, total, names = "", Decimal(0), set()
    for sign in ["", *rng.choices("+-", k=rng.randint(0, 2))]:
        factors, product = [], Decimal(1)
        for _ in range(rng.randint(1, 2)):
            if depth and rng.random() < 0.3:
                inner_text, value, inner_names = generate_expression(rng, depth - 1)
                factors.append(f"({inner_text})")
                names |= inner_names
            else:
                token = rng.choice([*VARIABLES, "0", "7", "0.1", "2.5"])
                value = VARIABLES[token] if token in VARIABLES else Decimal(token)
                factors.append(token)
                names |= {token} & VARIABLES.keys()
            product *= value
        text += f" {sign} " * bool(sign) + " * ".join(factors)
        total += -product if sign == "-" else product
    return text, total, names


def test_random_expressions_evaluate_exactly():
    rng = random.Random(12)
    for _ in range(500):
        text, expected_value, expected_names = generate_expression(rng, depth=2)
        assert evaluate_expression(text, VARIABLES) == expected_value, text
        assert get_variable_names(text) == expected_names, text


def test_random_text_is_evaluated_or_raises_value_error():
    rng, rejected_count = random.Random(13), 0
    tokens = [*VARIABLES, *"+-*/()[].,$×\0", "2", "0.5", "1e999", "**", "True", "if", "价格"]
    for _ in range(3000):
        text = " ".join(rng.choices(tokens, k=rng.randint(0, 5)))
        try:
            names = get_variable_names(text)
        except ValueError as error:
            assert str(error).startswith("write a sum"), text
            rejected_count += 1
        else:
            assert evaluate_expression(text, dict.fromkeys(names, Decimal(2))).is_finite(), text
    assert 0 < rejected_count < 3000


@pytest.mark.parametrize(
    "text", ["", "2 ** 3", "6 / 2", "max(1, 2)", "price.real", "'2'", "True", "1e999", "(" * 400]
)
def test_unsupported_syntax_raises_value_error(text):
    with pytest.raises(ValueError, match="write a sum"):
        evaluate_expression(text, VARIABLES)


def test_a_missing_variable_raises_key_error():
    with pytest.raises(KeyError, match="guests"):
        evaluate_expression("price * guests", VARIABLES)

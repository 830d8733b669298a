"""What every entry in the table of types must do. A new type is tested here without being named."""

from typing import get_args

import pytest

from citebox import values
from citebox.model.form import FieldType
from citebox.values.types import NUMBER_TYPES, ORDERED_TYPES, TYPES


def test_the_table_has_the_types_that_a_form_may_name():
    assert set(TYPES) == set(get_args(FieldType))


def test_every_type_of_number_has_a_magnitude():
    assert set(NUMBER_TYPES) <= set(ORDERED_TYPES)


@pytest.mark.parametrize("type", [name for name, one in TYPES.items() if one.example])
def test_a_types_example_is_a_result_and_is_found_as_it_is_shown(type):
    value = TYPES[type].result(TYPES[type].example)

    assert value is not None
    assert values.parse(type, value, None) == value
    assert values.places(type, value, f"Answer: {values.show(type, value, 'en-US')}", "en-US")
    assert (values.magnitude(type, value) is not None) == (type in ORDERED_TYPES)

"""Tells which annotations lie in a layer that is off. pdfium heeds layers when it draws, but not when it flattens."""

import io
from typing import Any

import pypdf
from pypdf.generic import ArrayObject, DictionaryObject, IndirectObject


class Layers:
    """The layers of a PDF (its optional content groups), as they stand when a viewer opens it."""

    def __init__(self, data: bytes) -> None:
        self._pdf = pypdf.PdfReader(io.BytesIO(data))
        self._default = _entry(_entry(self._pdf.root_object, "/OCProperties"), "/D")

    def hide(self, page_number: int, index: int) -> bool:
        """Whether the annotation at `index` of a page is in a layer that is off."""
        annotation = _entry(self._pdf.pages[page_number - 1], "/Annots")[index].get_object()
        content = _entry(annotation, "/OC")
        if content is None or self._default is None:
            return False
        if _entry(content, "/Type") != "/OCMD":
            return not self._holds(content)
        if (expression := _entry(content, "/VE")) is not None:
            return not self._holds(expression)
        groups = _entry(content, "/OCGs")
        states = [self._holds(group) for group in ([groups] if isinstance(groups, DictionaryObject) else groups or ())]
        policies = {"/AllOn": all(states), "/AnyOff": not all(states), "/AllOff": not any(states)}
        return bool(states) and not policies.get(_entry(content, "/P"), any(states))

    def _holds(self, condition: DictionaryObject | ArrayObject | IndirectObject) -> bool:
        """Whether a layer is on, or an expression about layers is true."""
        found = condition.get_object()
        if isinstance(found, ArrayObject):
            states = [self._holds(operand) for operand in found[1:]]
            return {"/And": all(states), "/Or": any(states)}.get(found[0], not any(states))
        if state := _entry(_entry(_entry(found, "/Usage"), "/View"), "/ViewState"):
            return bool(state != "/OFF")
        on, off = (
            any(one.get_object() is found for one in _entry(self._default, key) or ()) for key in ("/ON", "/OFF")
        )
        return not off and (on or _entry(self._default, "/BaseState") != "/OFF")


def _entry(dictionary: object, key: str) -> Any:  # noqa: ANN401
    """A dictionary's entry with its reference followed; None if there is no such dictionary or entry."""
    return dictionary[key] if isinstance(dictionary, DictionaryObject) and key in dictionary else None

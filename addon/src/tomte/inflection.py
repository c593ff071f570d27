"""The shape that a value takes in its sentence: "3 Tage", but "seit 3 Tagen"."""

import re
from collections.abc import Mapping, Sequence
from string import Formatter

Forms = Mapping[str, Sequence[Sequence[str]]]


class Inflector(Formatter):
    """Fills `{duration:dative}` or `{start:dative,clock}` by a catalogue's `forms`.

    A form is a list of patterns, each with its replacement, and they are applied in turn.
    """

    def __init__(self, forms: Forms) -> None:
        self._forms = forms

    def format_field(self, value: object, format_spec: str) -> str:
        text = str(value)
        for form in filter(None, format_spec.split(",")):
            if form == "capital":
                text = text[:1].upper() + text[1:]
                continue
            for pattern, replacement in self._forms[form]:
                text = re.sub(pattern, replacement, text)
        return text

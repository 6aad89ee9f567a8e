"""All that the locale files need to know of a language: its plurals, and how it writes a number.

Babel would load 5 MiB of calendars, currencies and place names to give these. A test holds them to its own.
"""

from babel import Locale
from babel.numbers import NumberPattern, parse_pattern
from babel.plural import PluralRule
from fluent.runtime import FluentBundle

_SINGULAR = {"fr": "i in 0,1", "en": "i in 1 and v in 0"}
_SYMBOLS = {"fr": {"decimal": ",", "group": "\u202f"}, "en": {"decimal": ".", "group": ","}}


class NumberStyle(Locale):
    @property
    def plural_form(self) -> PluralRule:
        return PluralRule({"one": _SINGULAR[self.language]})

    @property
    def decimal_formats(self) -> dict[None, NumberPattern]:  # type: ignore[override]
        return {None: parse_pattern("#,##0.###")}

    @property
    def number_symbols(self) -> dict[str, dict[str, str]]:  # type: ignore[override]
        return {"latn": _SYMBOLS[self.language]}


class Bundle(FluentBundle):
    def _get_babel_locale(self) -> Locale:
        language = self.locales[0]
        return NumberStyle(language) if language in _SINGULAR else super()._get_babel_locale()

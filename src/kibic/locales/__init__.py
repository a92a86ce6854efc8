"""The languages Kibic speaks: choosing one, and translating into it."""

from kibic.locales.languages import LANGUAGES, negotiate
from kibic.locales.translating import N_, Translator, translator

__all__ = ["LANGUAGES", "N_", "Translator", "negotiate", "translator"]

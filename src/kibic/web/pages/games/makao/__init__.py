"""Makaó on the pages: its card on the home page, its lessons, its rule form and its rules page."""

from kibic.locales import N_
from kibic.web.pages.games.makao import lessons
from kibic.web.pages.games.makao.examples import Examples
from kibic.web.pages.games.makao.rule_form import MakaoForm
from kibic.web.pages.presentation import Presentation

PRESENTATION = Presentation(
    name="makao",
    title=N_("Makaó"),
    blurb=N_("Match the suit or the rank, and be the first to run out of cards."),
    fan=("2C", "AD", "JS", "KH"),
    lesson=lessons.CLASSIC,
    preset_lessons={"classic": lessons.CLASSIC, "hungarian": lessons.HUNGARIAN, "mau_mau": lessons.MAU_MAU},
    rules_functions={"examples_for": Examples},
    form=MakaoForm(),
)

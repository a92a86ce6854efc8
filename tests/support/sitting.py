"""Someone at a table's page, who makes a bot's choices with real taps or real keys."""

import math
import time
from urllib.parse import urlsplit

import kibic

READY = ".board[data-ready=true]"
WAITS_FOR_ME = f"{READY}, .score-sheet, .result"
# The page takes two taps that are closer than this, in time and place, for one double tap.
DOUBLE_TAP_SECONDS, DOUBLE_TAP_PIXELS = 0.33, 20


def card(code):
    return f'.hand-card[data-card="{code}"]'


def sit(page, table, seat=0, by=None):
    """Open a staged table as the person in this seat."""
    page.context.add_cookies([table.cookies[seat]])
    page.goto(table.url)
    page.wait_for_selector(".board .seat")
    return (by or Tapper)(page)


class Tapper:
    def __init__(self, page):
        self.page = page
        self.sheets_read = 0
        self._last_tap = (-math.inf, (0, 0))
        self._bot = kibic.bot("steady", seed=1)

    def ask(self, action="", body=None):
        """What the server answers this browser."""
        address = urlsplit(self.page.url)
        origin = f"{address.scheme}://{address.netloc}"
        url = f"{origin}{address.path.replace('/t/', '/api/tables/')}{action}"
        if body is None:
            return self.page.request.get(url).json()
        return self.page.request.post(url, data=body, headers={"Origin": origin}).json()

    def hand(self):
        return self.page.eval_on_selector_all(".hand-card", "cards => cards.map((card) => card.dataset.card)")

    def press(self, selector):
        target = self.page.locator(selector).first
        box = target.bounding_box()
        point = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        when, where = self._last_tap
        if math.dist(point, where) < DOUBLE_TAP_PIXELS:
            time.sleep(max(0, when + DOUBLE_TAP_SECONDS - time.monotonic()))
        # A greyed button is still there to be tapped: it says why not.
        target.click(force=target.get_attribute("aria-disabled") == "true")
        self._last_tap = (time.monotonic(), point)

    def select(self, *codes):
        for code in codes:
            self.press(f"{card(code)}:not(.selected)")

    def after(self, revision):
        """The table once it has moved past this revision."""
        deadline = time.monotonic() + 15
        while (table := self.ask())["revision"] <= revision:
            assert time.monotonic() < deadline, f"no move came: {self.page.inner_text('.near-side')}"
            self.page.wait_for_timeout(20)
        return table

    def play_to_the_end(self, limit=400):
        for _ in range(limit):
            self.page.wait_for_selector(WAITS_FOR_ME)
            if self.page.is_visible(".score-sheet"):
                self.sheets_read += 1
                self.press(".action-continue")
                self.page.wait_for_selector(".score-sheet", state="detached")
            elif self.page.is_visible(".result"):
                return self.ask()
            else:
                self.make_a_move()
        raise AssertionError(f"the game did not end in {limit} moves")

    def make_a_move(self):
        table = self.ask("?history=true")
        # The page sends a pass that is the only choice, and may have done so already.
        if table["legal_moves"] in ([], ["pass"]) or not self.page.is_visible(READY):
            self.page.wait_for_timeout(50)
            return None
        assert sorted(self.hand()) == sorted(table["view"]["hand"])
        move = str(self._bot.choose(kibic.view_from_dict(table["view"], table["history"])))
        self.make(move, table["view"]["top"])
        return self.after(table["revision"])

    def make(self, move, top=None):
        verb, *words = move.split()
        codes = [word for word in words if len(word) == 2 and word[1] in "CDHS"]
        if verb == "play":
            if "makao" in words:
                self.press(".action-call")
            self.select(*codes)
            if "more" in words:
                self.press(".hand-card.fits:not(.selected)")
                self.press(".action-call")
            if self.page.is_visible(".action-play"):
                self.press(".action-play")
            for asked in [word for word in words if len(word) == 1]:
                self.press(f'.picker [data-asks="{asked}"]')
            # A bot names the request only with the last of several cards.
            if "more" in words and self.page.is_visible(".picker"):
                self.press(".picker .choice")
            return
        if verb == "take":
            codes.remove(top)
        self.select(*codes)
        ways = []
        if verb in ("take", "meld", "add"):
            ways = [
                offer for offer in self.ask("/offers", {"cards": codes})["offers"] if verb in offer["kind"]
            ]
            self.page.wait_for_selector(f".action-{verb} b")
        self.press(f".action-{verb}")
        if len(ways) > 1:
            place = next((place for place, way in enumerate(ways) if way["moves"] == [move]), 0)
            self.press(f".offers .choice:nth-child({place + 1})")


class Typist(Tapper):
    """Reaches everything with Tab, the arrows and Enter."""

    def press(self, selector):
        self.page.wait_for_selector(selector)
        for _ in range(150):
            key = self.page.evaluate(
                """(selector) => {
                    const here = document.activeElement, there = document.querySelector(selector);
                    if (here.matches(selector)) return "Enter";
                    const isBefore = here.compareDocumentPosition(there) & Node.DOCUMENT_POSITION_PRECEDING;
                    const isInHand = here.closest(".hand") && there.closest(".hand");
                    if (isInHand) return isBefore ? "ArrowLeft" : "ArrowRight";
                    return isBefore && !here.contains(there) ? "Shift+Tab" : "Tab";
                }""",
                selector,
            )
            self.page.keyboard.press(key)
            if key == "Enter":
                return
        raise AssertionError(f"the keyboard cannot reach {selector}")

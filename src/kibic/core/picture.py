"""Games and views as a notebook shows them. Notebooks drop style sheets, so the styles are inline."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from typing import Any

from kibic.core.cards import SUITS

_FELT = (
    "display:inline-block;max-width:46em;padding:10px 14px;border:4px solid #3b2314;border-radius:14px;"
    "background:#17573f;color:#fbf4e2;font:13px/1.4 system-ui,sans-serif;text-align:left"
)
_CARD = (
    "display:inline-block;box-sizing:border-box;width:32px;height:46px;margin:2px 1px;padding-top:4px;"
    "border:1px solid #8a7147;border-radius:4px;font:700 17px/18px Georgia,serif;text-align:center;"
    "vertical-align:middle;"
)
_BACK = "background:#8e1f2b;box-shadow:inset 0 0 0 2px #fffcf3;margin-right:-22px"
_ROW = "display:flex;align-items:center;gap:12px;padding:3px 0;border-top:1px solid #ffffff30"
# The fields of a view that the picture shows by other means than a note.
_PICTURED = frozenset("game seat players rules to_move is_over winners hand hand_sizes top".split())


def table_html(
    view: Mapping[str, Any], hands: Mapping[int, Sequence[str]], laid: Sequence[Sequence[Mapping[str, Any]]]
) -> str:
    """A picture of a view's data, with these seats' hands face up and what each seat has laid down."""
    winners = " and ".join(f"seat {seat}" for seat in view["winners"])
    state = f"won by {winners}" if view["is_over"] else f"seat {view['to_move']} to move"
    notes = " · ".join(
        name.replace("_", " ") + ("" if value is True else f": {value}")
        for name, value in view.items()
        if name not in _PICTURED and value != laid and (value or name == "stock_size")
    )
    rows = [_row("Top card", f"{_faces([view['top']] if view['top'] else [])} &nbsp; {escape(notes)}")]
    for seat, size in enumerate(view["hand_sizes"]):
        backs = (
            f'<span style="{_CARD}{_BACK}"></span>' * size + f'<span style="margin-left:30px">{size}</span>'
        )
        melds = "".join(map(_meld, laid[seat]))
        cards = _faces(hands[seat]) if seat in hands else backs
        rows.append(
            _row(
                f"Seat {seat}{' ◂' * (seat == view['to_move'])}",
                f"<div>{cards}</div><div>{melds and 'melds: '}{melds}</div>",
            )
        )
    heading = f'<div style="padding-bottom:6px"><b style="color:#f1d68c">{view["game"]}</b>: {state}</div>'
    return f'<div style="{_FELT}">{heading}{"".join(rows)}</div>'


def _row(label: str, content: str) -> str:
    return f'<div style="{_ROW}"><div style="flex:0 0 5em">{label}</div><div>{content}</div></div>'


def _meld(meld: Mapping[str, Any]) -> str:
    laid = f"{_faces(meld['cards'])} {meld['points']}"
    return f'<span style="display:inline-block;margin-right:12px">{laid}</span>'


def _faces(cards: Iterable[str]) -> str:
    return "".join(map(_face, cards))


def _face(card: str) -> str:
    ink = "#b3202c" if card[1] in "DH" else "#1c1c1c"
    face = f"{card[0].replace('T', '10')}<br>{'♣♦♥♠'[SUITS.index(card[1])]}&#xfe0e;"
    return f'<span title="{card}" style="{_CARD}background:#fffcf3;color:{ink}">{face}</span>'

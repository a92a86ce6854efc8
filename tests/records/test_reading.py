import codecs
import re
from pathlib import Path

import pytest

import kibic
from kibic import records
from kibic.locales import translator

FOLDER = Path(__file__).with_name("v1")
HEAD = '[Game "makao"]\n[Players "2"]\n[Seed "1"]\n'
START = '[Game "makao"]\n[Players "2"]\n[Start Hand 0 "7H"]\n[Start Hand 1 "8H"]\n[Start Pile "9H"]\n'


def golden(name):
    return (FOLDER / f"{name}.kibic").read_text(encoding="utf-8")


def with_symbols(text):
    def symbols(card):
        return card[1].replace("T", "10") + "♣♦♥♠"["CDHS".index(card[2])] + "\ufe0f"

    return re.sub(r"\b([A2-9TJQK])([CDHS])\b", symbols, text)


SPELLINGS = {
    "upper case": str.upper,
    "lower case": str.lower,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "CRLF converted twice": lambda text: text.replace("\n", "\r\r\n"),
    "a flood of CRs": lambda text: text + "\r" * 200_000,
    "no last line end": str.rstrip,
    "BOM in text": lambda text: "\ufeff" + text,
    "UTF-8 with BOM": lambda text: text.encode("utf-8-sig"),
    "Notepad's UTF-16": lambda text: with_symbols(text).replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 with no BOM": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows ANSI": lambda text: text.replace("makao", "makaó").encode("cp1250"),
    "decomposed accents": lambda text: text.replace("makao", "makao\u0301"),
    "blank lines": lambda text: "\n \t\n" + text.replace("\n", "\n\n"),
    "no blank lines": lambda text: text.replace("\n\n", "\n"),
    "comments": lambda text: "# Sunday\n; again\n{more}\n" + text.replace("\n", ' # a "note"]\n'),
    "brace comments": lambda text: text.replace("\n", " {why?}\n"),
    "10 and symbols": with_symbols,
    "spaces and tabs": lambda text: text.replace(" ", " \t ").replace("\n", "  \n  "),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "curly quotes": lambda text: re.sub(r'"(.*)"', r"„\1”", text),
    "single quotes": lambda text: text.replace('"', "'"),
    "terminal colours": lambda text: "\x1b[32m" + text.replace("\n", "\x1b[0m\n"),
    "move numbers": lambda text: re.sub(r"(?m)^(?=[a-z])", "12. ", text),
}


@pytest.mark.parametrize("name", ["makao-reshuffles", "makao-position", "fortuna-position"])
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_reads_the_same_however_it_was_typed_or_saved(name, spelling):
    text = golden(name)
    assert kibic.from_record(SPELLINGS[spelling](text)).record() == kibic.from_record(text).record()


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "empty"),
        ("\n\nplay 7H", 3, "begins with headers"),
        ('[Game "makao]', 1, "A header is written as"),
        ('[Kibic "2"]\n[Novelty "x"]', 1, "newer Kibic"),
        ('[Game "makao"] [Players "2"]', 1, '“[Players "2"]” follows the header'),
        ('[Kibic "0"]', 1, "from 1 to 1"),
        ('\n[Game "poker"]', 2, "makao, fortuna"),
        ('[Game "makao"]\n[Seed "1"]', 2, "Players is missing"),
        ('[Game "makao"]\n[Players "2"]', 2, "Seed is missing"),
        ('[Game "fortuna"]\n[Players "6"]', 2, "from 2 to 5"),
        ('[Game "makao"]\n[Players "two"]', 2, "not a whole number"),
        (f'[Game "makao"]\n[Players "2"]\n[Seed "{2**256}"]', 3, "Seed must be from"),
        (HEAD + '[seed "2"]', 4, "given twice"),
        (HEAD + '[Rule "play_on"]', 4, "“Rule” is unknown"),
        (HEAD + '[Rules "jokers"]', 4, "wild_aces"),
        (HEAD + '[Rules "play_on=maybe"]', 4, "neither true nor false"),
        (HEAD + '[Rules "play_on play_on=no"]', 4, "given twice"),
        (HEAD.replace("makao", "fortuna") + '[Rules "deals=101"]', 4, "from 0 to 100"),
        (HEAD + '[Name 2 "Guest"]', 4, "no seat 2"),
        (HEAD + f'[Name 0 "{"x" * 61}"]', 4, "at most 60"),
        (HEAD + '[SeedHash "abc"]', 4, "64 characters"),
        (HEAD + f'[SeedHash "{"0" * 64}"]', 4, "does not have the hash"),
        (HEAD + '[Deal 1 Upcard "1X"]', 4, "“1X” is not a card"),
        (HEAD + '[Deal 1 Hand 0 "AS AS AH AH AD"]', 4, "not the cards that the seed gives"),
        (HEAD + "\n# first\npass", 6, "“pass” cannot be played here"),
        (HEAD + "play 7X", 4, "no such card"),
        (HEAD + "draw\n" + HEAD, 5, "one match"),
        (HEAD + "x" * 2001, 4, "at most 2000"),
        (START, 5, "Start Stock is missing"),
        (START + '[Start Stock "AS"]', 6, "not the two packs"),
        (START + '[Start Penalty "-1"]\n[Start Stock "..."]', 6, "penalty must be"),
        (START + '[Start Stock "..."]\n[Start ToMove "2"]', 7, "to_move must be"),
        (START + '[Start Melds 0 ""]', 6, "“Start Melds 0” is unknown"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_a_fault_names_its_line_and_cause(text, line, cause):
    with pytest.raises(ValueError, match=f"^line {line}: .*{re.escape(cause)}"):
        kibic.from_record(text)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "cp1250") for name in ("Győző", "Đorđe", "José", "Ági")),
        ("Ђорђе Петровић", "cp1251"),
        *(
            (name, encoding)
            for name in ("Ана", "Éva", "🙂♥", "狼梦画襟")
            for encoding in ("utf-8", "utf-16-be")
        ),
    ],
)
@pytest.mark.parametrize("comments", ["", "# ----\n" * 900], ids=["short", "long"])
def test_a_name_survives_its_encoding(name, encoding, comments):
    data = f'{HEAD}[Name 0 "{name}"]\n{comments}'.encode(encoding)
    assert records.read_record(data).names == {0: name}


@pytest.mark.parametrize("name", ["Ана", "Győző", "🙂♥", "狼梦画襟"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("coloured", [r"(?m)^.+$", r"\S+"], ids=["lines", "words"])
def test_a_terminals_colours_do_not_change_the_encoding(name, encoding, coloured):
    text = re.sub(coloured, "\x1b[1;32m\\g<0>\x1b[0m", f'{HEAD}[Name 0 "{name}"]\n' + "draw\n" * 40)
    record = records.read_record(text.encode(encoding))
    assert (record.names, len(record.moves)) == ({0: name}, 40)


def test_bytes_in_no_encoding_are_refused():
    with pytest.raises(ValueError, match="Save the file as UTF-8"):
        kibic.from_record(b"\x98\x81\x98")


def test_a_move_after_the_end_is_refused():
    text = golden("makao") + "draw\n"
    with pytest.raises(ValueError, match=f"line {len(text.splitlines())}: .*game is over"):
        kibic.from_record(text)


def test_a_fault_is_told_in_the_readers_language():
    with pytest.raises(records.RecordError) as refused:
        kibic.from_record(HEAD + "play 7X")
    hungarian = translator("hu")
    reason = hungarian.gettext(refused.value.details["reason"])
    assert refused.value.in_words(hungarian).startswith("4. sor: ")
    assert refused.value.in_words(hungarian).endswith(reason)


def test_a_fault_quotes_nothing_that_a_terminal_obeys():
    with pytest.raises(ValueError, match="line 4") as refused:
        kibic.from_record(HEAD + "\x1b[2Jplay\x07")
    assert str(refused.value).isprintable()


def test_size_limit(tmp_path):
    fits = HEAD + "#" * (records.LARGEST_RECORD - len(HEAD))
    assert kibic.from_record(fits).players == 2
    with pytest.raises(ValueError, match=r"too large.*2000 kB"):
        kibic.from_record(fits + "#")
    path = tmp_path / "huge.kibic"
    with path.open("wb") as file:
        file.truncate(10 * records.LARGEST_RECORD)
    with pytest.raises(ValueError, match="too large"):
        records.load_record(path)


def test_moves_may_be_cut_off_or_added():
    lines = golden("fortuna").splitlines()
    game = kibic.from_record("\n".join(lines[: lines.index("") + 3]))
    assert len(game.moves) == 2
    move = game.legal_moves()[0]
    assert kibic.from_record(f"{game.record()}{move}\n").moves == (*game.moves, move)

import json

import pytest

from deadringer import score_game
from deadringer.decks import classic_deck
from deadringer.web import config
from tests.releases.outside import stored_table_game

STORED = json.loads(stored_table_game("mid_game"))
NEW = {"format": 1, "mode": "bell", "language": "en", "cards": "classic", "first": 0}


class Device:
    """Sends its game with each move, and keeps what comes back."""

    def __init__(self, party, players=("Ana", "Luis", "Mei", "Sam"), **game):
        self.party = party
        self.game = {**NEW, "players": players, "used": [], "entries": [], **game}

    async def attempt(self, kind=None, **fields):
        body = {"game": self.game, "move": kind and {"type": kind, **fields}}
        status, reply = await self.party.call("POST", "/internal/table", json=body)
        if status != 200:
            return reply["code"]
        self.game, self.view, self.record = reply["game"], reply["view"], reply["record"]
        self.stage, self.phase = self.view["stage"], self.view["phase"]
        return None

    async def do(self, kind=None, **fields):
        assert await self.attempt(kind, **fields) is None
        return self

    async def write(self):
        await self.do("chose", category=1)
        await self.do("continued")

    async def race(self, *outcomes):
        await self.write()
        for outcome in [*outcomes, {}, {}, {}][:3]:
            await self.do("raced", outcome=outcome)

    async def play_out(self):
        while self.phase != "finished" and not self.stage.get("tied"):
            await (self.do("continued") if self.phase == "scores" else self.race())

    @property
    def totals(self):
        return [seat["total"] for seat in self.view["room"]["seats"]]


async def test_the_printed_example_and_undo_back_to_the_start(party):
    device = await Device(party).do()
    start = device.view
    await device.race(
        {"ringer": 3, "matches": [2]}, {"ringer": 3}, {"ringer": 1, "matches": [2, 3]}
    )
    assert (device.phase, device.view["asked"]) == ("order", [3])
    assert await device.attempt("ordered", seats=[2]) == "order_impossible"
    assert (await device.do("ordered", seats=[3])).totals == [6, 2, 2, 8]
    assert (await device.do("continued")).stage["leader"] == 1
    await device.do("undo")
    await device.do("undo")
    assert (await device.do("ordered", seats=[])).totals == [3, 2, 2, 5]
    for _ in range(6):
        await device.do("undo")
    assert device.view == start
    assert await device.attempt("undo") == "not_now"


async def test_a_blank_sheet_passes_the_lead_and_costs_no_round(party):
    device = await Device(party, first=3).do()
    await device.race(*[{"blank": True}] * 3)
    assert (device.view["round"], device.stage["leader"], device.stage["redealt"]) == (1, 0, True)


async def test_the_tiebreak_goes_by_ringers_and_is_shared_after_three_cards(party):
    device = await Device(party).do()
    await device.race({"ringer": 3, "matches": [1]}, {"matches": [1]})
    await device.play_out()
    assert (device.totals, device.stage["tied"]) == ([2, 2, 0, 2], [3, 0, 1])
    for card in (1, 2, 3):
        await device.write()
        assert (device.stage["writer"], device.stage["card"]) == (2, card)
        for guesser in [3, 0, 1] * 3:
            assert device.stage["guesser"] == guesser
            await device.do("decided", hit=False)
    assert device.stage["winners"] == [0, 1, 3]
    await device.do("undo")
    assert (await device.do("decided", hit=True)).stage["winners"] == [1]
    result = score_game(json.loads(device.record))
    assert (list(result.totals.values()), result.winners) == (device.totals, ["Luis"])


async def test_when_all_are_tied_the_house_writes_and_the_judge_reads_the_guesses(party):
    device = await Device(party, ["Ana", "Luis"]).do()
    await device.play_out()
    assert (device.phase, device.stage["writer"]) == ("guessing", None)
    assert await device.attempt("decided", hit=True) == "not_now"
    device.game["entries"][-1]["secret"] = "tomato"
    await device.do("guessed", text="")
    assert "tomato" not in json.dumps(device.view)
    await device.do("guessed", text="Tomatoes")
    assert (device.stage["winners"], device.stage["tiebreak_answer"]) == ([1], "tomato")
    device.game["entries"][-1]["verdict"] = "unsure"
    assert (await device.do()).phase == "vote"
    await device.do("decided", hit=False)
    assert (device.stage["card"], device.stage["last_secret"]) == (2, "tomato")


async def test_without_the_bell_the_impossible_is_refused(party):
    device = await Device(party, mode="no-bell").do()
    await device.write()
    assert await device.attempt("ticked", ticks=[0, 2, 0, 0]) == "ticked_alone"
    assert await device.attempt("ticked", ticks=[4, 2, 0, 0]) == "malformed"
    assert (await device.do("ticked", ticks=[3, 3, 3, 1])).view["asked"] == [0, 1, 2]
    assert await device.attempt("ordered", seats=[1]) == "order_alone"
    assert await device.attempt("ordered", seats=[1, 3]) == "order_impossible"
    assert (await device.do("ordered", seats=[0, 2])).totals == [6, 3, 6, 1]


async def test_no_card_comes_twice_across_a_rematch_until_the_deck_is_used_up(party):
    easy = [c for c in classic_deck("both").categories if c.easy]
    device = await Device(party, cards="children", language="both").do()
    await device.race({"ringer": 1})
    await device.play_out()
    seen = [entry["topics"] for entry in device.game["entries"] if entry["type"] == "card"]
    await device.do("rematch")
    assert (device.totals, device.stage["leader"]) == ([0] * 4, 1)
    while device.stage["card"] not in seen:
        seen.append(device.stage["card"])
        await device.do("another_card")
    topics = [(topic["text"], topic["translation"]) for card in seen for topic in card]
    assert len(set(topics)) == len(topics) == len(easy) // 2 * 2
    assert set(topics) <= {(category.text, category.translation) for category in easy}
    assert device.stage["card"] != seen[-1]


async def test_the_largest_ordinary_game_fits_in_a_request(party):
    names = [chr(0x1F400 + seat) * 20 for seat in range(12)]
    used = list(range(4_000_000_000, 4_000_000_168))
    device = await Device(party, names, language="both", used=used).do()
    for leader in range(9):
        others = [seat for seat in range(12) if seat != leader]
        await device.race(*[{"matches": others}] * 3)
        await device.do("ordered", seats=others)
        await device.do("continued")
    for _ in range(3 * 3 * 12):
        await device.do("guessed", text="")
    assert len(device.stage["winners"]) == 12


@pytest.mark.parametrize(
    ("game", "code"),
    [
        ({"players": ["Ana"]}, "need_players"),
        ({"players": [], "first": None}, "need_players"),
        ({"players": ["Ana", " ana "]}, "name_taken"),
        ({"players": ["Ana", "\u200b"]}, "name_blank"),
        ({"players": ["Ana", "x" * 21]}, "name_too_long"),
        ({"players": list("abcdefghijklm")}, "malformed"),
        ({"first": 4}, "bad_seat"),
        ({"entries": [{"type": "continued"}]}, "not_now"),
        ({"used": [0] * config.MAX_TABLE_GAME_BYTES}, "malformed"),
        ({"format": 2, "entries": "anything"}, "game_too_new"),
    ],
)
async def test_a_bad_game_is_refused(party, game, code):
    assert await Device(party, **game).attempt() == code


async def test_a_flood_is_slowed_down(party):
    device = Device(party, format=2)
    codes = [await device.attempt() for _ in range(config.TABLE_MOVE_RATE.burst + 1)]
    assert codes[-2:] == ["game_too_new", "too_fast"]


async def test_the_record_is_offered_from_the_first_scored_round(party):
    device = await Device(party, **STORED["game"]).do()
    assert (device.totals, device.view["round"], device.phase) == ([6, 2, 2, 8], 2, "race")
    assert list(score_game(json.loads(device.record)).totals.values()) == device.totals
    assert (await Device(party).do()).record == ""


async def test_an_overlong_secret_is_not_judged(party):
    device = await Device(party, players=("Ana", "Luis")).do()
    await device.play_out()
    device.game["entries"][-1]["secret"] = "word " * 7000
    assert await device.attempt("guessed", text="cat") == "answer_too_long"

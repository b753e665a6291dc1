import json

import msgspec
import pytest
from aiohttp import BytesPayload

from deadringer import score_game
from deadringer.decks import classic_deck
from deadringer.decks.packs import pack_deck
from deadringer.rooms import piles
from deadringer.rules.model.settings import Settings
from deadringer.web import config
from tests.releases.outside import stored_table_game

STORED = json.loads(stored_table_game("mid_game"))
NEW = {"format": 2, "mode": "bell", "language": "en", "cards": "classic", "first": 0}


class Device:
    """Sends its game with each move, and keeps what comes back."""

    def __init__(self, party, players=("Ana", "Luis", "Mei", "Sam"), **game):
        self.party = party
        self.game = {**NEW, "players": players, "used": [], "entries": [], **game}

    async def attempt(self, kind=None, **fields):
        body = {"game": self.game, "move": kind and {"type": kind, **fields}}
        # As tightly as a browser writes it, since its size is limited.
        data = BytesPayload(msgspec.json.encode(body), content_type="application/json")
        status, reply = await self.party.call("POST", "/internal/table", data=data)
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

    @property
    def names(self):
        return [seat["name"] for seat in self.view["room"]["seats"]]

    def rescored(self):
        """The record's score, which must have the totals on show."""
        result = score_game(json.loads(self.record))
        assert result.totals == dict(zip(self.names, self.totals, strict=True))
        return result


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
    seen = [e["topics"] for e in device.game["entries"] if e["type"] == "card"]
    await device.do("rematch")
    assert (device.totals, device.stage["leader"]) == ([0] * 4, 1)
    while (dealt := device.game["entries"][-1]["topics"]) not in seen:
        seen.append(dealt)
        await device.do("another_card")
    topics = [(topic["text"], topic["translation"]) for card in seen for topic in card]
    assert len(set(topics)) == len(topics) == len(easy) // 2 * 2
    assert set(topics) <= {(category.text, category.translation) for category in easy}
    assert dealt != seen[-1]


async def test_the_largest_ordinary_game_fits_in_a_request(party):
    names = [chr(0x1F400 + seat) * 20 for seat in range(12)]
    used = list(range(4_000_000_000, 4_000_000_800))
    # As much as the page cuts from a deck of the longest categories.
    deck = {"id": "big", "categories": [{"text": f"{n:é>120}"} for n in range(46)]}
    rules = {"rounds": 30, "equal_turns": True}
    device = await Device(party, names, used=used, cards="own", deck=deck, house_rules=rules).do()
    for leader in range(36):
        others = [seat for seat in range(12) if seat != leader % 12]
        race = {"matches": others}
        device.game["entries"] += [
            {"type": "chose", "category": 1},
            {"type": "continued", "spent_ms": 30_000},
            *[{"type": "raced", "outcome": race}] * 3,
            {"type": "ordered", "seats": others},
            {"type": "corrected", "round": leader + 1, "races": [race] * 3, "in_order": others},
        ]
        await device.do("continued")
    assert len(device.game["used"]) <= 800
    passed = [{"type": "guessed", "text": ""}, {"type": "verdict", "verdict": "no"}]
    for _ in range(3):
        device.game["entries"] += passed * (3 * 12 - 1)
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
        ({"cards": "own"}, "no_own_deck"),
        ({"house_rules": {"rounds": 31}}, "malformed"),
        ({"mode": "together", "players": list("abcde")}, "too_many_together"),
        ({"format": 3, "entries": "anything"}, "game_too_new"),
    ],
)
async def test_a_bad_game_is_refused(party, game, code):
    assert await Device(party, **game).attempt() == code


async def test_a_flood_is_slowed_down(party):
    device = Device(party, format=3)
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


async def test_a_game_of_format_1_is_upgraded_and_loses_nothing(party):
    old = STORED["game"]
    device = await Device(party, **old).do()
    printed = {"rounds": 9, "writing_s": 30, "penalty": True, "big_finish": False}
    printed |= {"great_minds": False, "equal_turns": False}
    assert old["format"] == 1
    assert device.game == {**old, "format": 2, "packs": [], "house_rules": printed, "deck": None}
    await device.do("came", name="Zoe")
    await device.do("raced", outcome=STORED["draft"]["outcome"])
    assert (device.view["position"], device.view["players"]) == (1, [0, 1, 2, 3])


async def test_house_rules_and_a_corrected_big_finish(party):
    rules = {"rounds": 2, "writing_s": None, "penalty": False, "big_finish": True}
    device = await Device(party, house_rules=rules).do()
    await device.race({"ringer": 1, "false_rings": [2]})
    assert (device.totals, device.view["writing_ms"]) == ([1, 2, 0, 0], 0)
    assert device.rescored().winners == ["Luis"]
    await device.do("continued")
    await device.race({"ringer": 3})
    assert device.totals == [1, 4, 0, 4]
    await device.do("corrected", round=2, races=[{"ringer": 3}, {"matches": [3]}, {}])
    await device.do("corrected", round=1, races=[{"ringer": 2}, {}, {}])
    assert (await device.do("continued")).stage["winners"] == [3]
    assert list(device.rescored().totals.values()) == [1, 4, 2, 6]


async def test_great_minds_are_asked_for_when_enough_have_an_answer_left(party):
    rules = {"rounds": 2, "great_minds": True, "big_finish": True}
    device = await Device(party, house_rules=rules).do()
    await device.race({"ringer": 1}, {"matches": [1]})
    assert (device.phase, device.view["marking"]["fewest_minds"]) == ("minds", 3)
    assert await device.attempt("ticked", ticks=[0, 1, 1, 0]) == "too_few_minds"
    assert await device.attempt("ticked", ticks=[0, 2, 2, 2]) == "too_many_minds"
    assert await device.attempt("ticked", ticks=[1, 0, 1, 1]) == "too_many_minds"
    assert (await device.do("ticked", ticks=[0, 1, 1, 1])).totals == [2, 4, 1, 1]
    await device.do("continued")
    await device.race(*[{"matches": [0]}] * 3)
    assert (await device.do("ordered", seats=[])).phase == "scores"
    assert list(device.rescored().totals.values()) == [8, 10, 1, 1]
    await device.do("corrected", round=2, races=[{"matches": [0]}, {}, {}], ticks=[2, 0, 2, 2])
    assert list(device.rescored().totals.values()) == [8, 6, 5, 5]
    await device.do("corrected", round=1, races=[{"ringer": 1}, {}, {}])
    assert list(device.rescored().totals.values()) == [7, 4, 4, 4]


@pytest.mark.parametrize(("players", "asked", "played"), [(4, 9, 8), (5, 9, 10), (7, 3, 7)])
async def test_equal_turns_make_whole_laps(party, players, asked, played):
    rules = {"rounds": asked, "equal_turns": True}
    device = await Device(party, list("abcdefg"[:players]), house_rules=rules).do()
    assert device.view["room"]["rounds"] == played


async def test_together_has_one_score_no_rings_and_no_tiebreak(party):
    device = await Device(party, ["Ana", "Luis"], mode="together", house_rules={"rounds": 2}).do()
    await device.write()
    assert await device.attempt("raced", outcome={"ringer": 1}) == "not_now"
    assert await device.attempt("raced", outcome={"false_rings": [1]}) == "not_now"
    for _ in range(3):
        await device.do("raced", outcome={"matches": [1]})
    assert (await device.do("ordered", seats=[1])).totals == [6, 6]
    await device.do("came", name="Mei")
    await device.do("came", name="Sam")
    assert await device.attempt("came", name="Zoe") == "too_many_together"
    await device.do("continued")
    await device.race({"matches": [0, 2]})
    assert (await device.do("continued")).phase == "finished"
    result = device.rescored()
    assert (device.totals, result.winners) == ([7] * 4, device.names)
    assert {point.round for point in result.points if point.player == "Mei"} == {2}


async def test_a_latecomer_plays_from_the_next_writing_and_sits_where_they_are_put(party):
    device = await Device(party, ["Ana", "Luis"], mode="no-bell").do()
    await device.do("came", name="Mei", after=0)
    card = device.stage["card"]
    assert (await device.do("another_card")).stage["card"] != card
    await device.do("chose", category=0)
    assert await device.attempt("came", name=" mei") == "name_taken"
    assert await device.attempt("came", name="Sam", after=7) == "bad_seat"
    await device.do("came", name="Sam")
    assert (await device.do("continued")).view["players"] == [0, 2, 1]
    assert await device.attempt("ticked", ticks=[1, 2, 0, 1]) == "not_now"
    await device.do("ticked", ticks=[1, 2, 0])
    assert (await device.do("continued")).stage["leader"] == 2
    await device.write()
    await device.do("ticked", ticks=[0, 0, 1, 1])
    await device.do("corrected", round=1, ticks=[3, 3, 0], in_order=[0, 2])
    assert device.rescored().totals == {"Ana": 6, "Mei": 6, "Luis": 1, "Sam": 1}


async def test_a_leaver_cannot_win_passes_the_lead_and_may_come_back(party):
    device = await Device(party).do()
    await device.race({"ringer": 1})
    await device.do("continued")
    await device.do("chose", category=0)
    await device.do("left", seat=1)
    assert (device.phase, device.stage["leader"], device.view["round"]) == ("choosing", 2, 2)
    assert await device.attempt("left", seat=1) == "bad_seat"
    await device.write()
    assert await device.attempt("raced", outcome={"matches": [1]}) == "bad_seat"
    await device.do("left", seat=3)
    assert await device.attempt("left", seat=0) == "need_players"
    for outcome in ({"ringer": 3}, {}, {}):
        await device.do("raced", outcome=outcome)
    await device.do("ended")
    assert (device.totals, device.stage["winners"]) == ([1, 2, 1, 2], [0, 2])
    assert device.rescored().winners == ["Ana", "Mei"]
    await device.do("undo")
    await device.do("came", name="luis")
    assert (await device.do("ended")).rescored().winners == ["Luis"]
    await device.do("rematch")
    assert (device.names, device.stage["leader"]) == (["Ana", "Luis", "Mei"], 0)


async def test_a_round_with_one_writer_left_is_dealt_again_with_the_latecomer(party):
    device = await Device(party, ["Ana", "Luis"]).do()
    await device.do("chose", category=0)
    await device.do("came", name="Mei")
    assert (await device.do("left", seat=1)).phase == "choosing"
    await device.write()
    assert device.view["players"] == [0, 2]


async def test_ending_in_mid_round_drops_that_round_until_it_is_undone(party):
    device = await Device(party).do()
    await device.write()
    before = (await device.do("raced", outcome={"ringer": 1})).view
    await device.do("ended")
    assert (device.phase, device.stage["winners"], device.record) == ("finished", [], "")
    assert await device.attempt("came", name="Zoe") == "not_now"
    assert (await device.do("undo")).view == before
    await device.do("ended")
    assert (await device.do("rematch")).phase == "choosing"


async def test_a_correction_at_the_end_can_start_or_cancel_a_tiebreak(party):
    device = await Device(party, house_rules={"rounds": 1}).do()
    await device.race({"ringer": 1})
    await device.do("continued")
    for wrong, code in [
        ({"round": 2, "races": [{}] * 3}, "not_now"),
        ({"round": 1, "races": [{}]}, "not_now"),
        ({"round": 1, "races": [{"ringer": 0}] * 3}, "bad_seat"),
        ({"round": 1, "races": [{}] * 3, "in_order": [1]}, "order_impossible"),
    ]:
        assert await device.attempt("corrected", **wrong) == code
    await device.do("corrected", round=1, races=[{"matches": [1]}, {}, {}])
    assert device.stage["tied"] == [0, 1]
    await device.write()
    await device.do("decided", hit=True)
    await device.do("corrected", round=1, races=[{"matches": [1], "false_rings": [2]}, {}, {}])
    assert device.rescored().winners == ["Ana"]
    await device.do("corrected", round=1, races=[{"ringer": 3}, {}, {}])
    assert (device.stage["winners"], json.loads(device.record).get("tiebreak_winner")) == (
        [3],
        None,
    )


async def test_packs_are_used_up_together_and_name_the_ringleader(party):
    packs = ["about-us", "work"]
    device = await Device(party, packs=packs).do()
    shown = []
    while device.stage["card"] not in shown:
        shown.append(device.stage["card"])
        await device.do("another_card")
    texts = {topic["text"] for card in shown for topic in card}
    about_us, work = (pack_deck(name, "en").categories for name in packs)
    assert texts <= {each.text.replace("{leader}", "Ana") for each in (*about_us, *work)}
    assert len(shown) == sum(map(len, piles.built_in(Settings(packs=tuple(packs)))))


async def test_an_own_deck_is_dealt_and_gives_the_house_its_secret(party):
    categories = [{"text": "{leader}’s pets"}, {"text": "Fruit", "answers": [["mango"]]}]
    deck, rules = {"id": "1", "categories": categories}, {"rounds": 1}
    device = await Device(party, ["Ana", "Luis"], cards="own", deck=deck, house_rules=rules).do()
    await device.do("chose", category=0)
    await device.do("continued")
    for _ in range(3):
        await device.do("raced", outcome={})
    assert json.loads(device.record)["rounds"][0]["category"] == "Ana’s pets"
    await device.do("continued")
    assert (await device.do("guessed", text="mangoes")).stage["winners"] == [0]

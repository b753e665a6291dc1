"""A table of five, brought to each moment of a game. Ana hosts; Ben leads."""

from deadringer.rules.commands import Challenge, MoveOn
from tests.rules.table import ANA, BEN, CY, DEE, EVA, TACO, Table

REVEAL = ("before_reveal", "race", "naming", "call")
ROUND = ("choosing", "writing", *REVEAL, "show", "scores", "ballot", "after_ballot")
TIEBREAK = ("tie choosing", "tie writing", "tie guessing", "tie ballot")
IN_PLAY = (*ROUND, "reading", *TIEBREAK)


def table_at(moment, **settings):
    """In the round, Cy rings on a doubtful pair and Dee on none, and Eva challenges.

    In the tiebreak, Ben writes for Cy and Dee.
    """
    if moment in TIEBREAK:
        t = Table(5, rounds=1, **settings).start(ANA)
        t.play({ANA: TACO, CY: "cheese,onion", DEE: "cheese,onion"}, [CY, DEE], [DEE, CY]).go_on()
        moves = [t.choose, lambda: t.type(BEN, "cream", done=True), lambda: t.guess("ice cream")]
        for move in moves[: TIEBREAK.index(moment)]:
            move()
    else:
        t = Table(5, mode="no-bell" if moment == "reading" else "bell", **settings).start(BEN)
        while t.phase != moment:
            if t.phase == "writing":
                t.write({BEN: "cream,onion,rice", CY: "ice cream,rice", DEE: "onion"})
            elif t.phase == "before_reveal" and moment != "race":
                t.race(*[CY, DEE][: 0 if t.game.step.position else 2])
            elif t.phase == "scores":
                t.act(EVA, Challenge, "cream", "onion")
                t.host(MoveOn)
            else:
                t.host(MoveOn)
    assert t.phase == moment.removeprefix("tie ")
    return t

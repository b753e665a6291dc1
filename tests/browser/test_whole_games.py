"""Four phones and a TV play nine rounds to a winner.

The judge knows each category's typical answers and the cards are random, so the answers that it
must find unsure here are ones that no card lists.
"""

import re

from playwright.sync_api import expect

NAMES = ("Ana", "Luis", "Mia", "Sam")


def test_with_the_bell(party):
    ana, luis, mia, sam = phones = party.gather(*NAMES, tv=True)
    party.snap("lobby")
    party.start()
    party.snap("choosing")
    ana.choose()
    ana.write("zeppelin", "tomato", "rice")
    luis.write("zeppelin", "tomato", "rice")
    mia.write("rice", "zeppelin pilot", "tomatoes")
    sam.type("lime", "tomato", "rice")
    party.snap("writing")
    sam.button("Done").click()
    party.race(ana, "zeppelin", [luis, mia, sam], settle=False)
    expect(sam.headline).to_have_text("Which of yours did you mean?")
    expect(party.tv.headline).to_have_text("Sam rang. For which answer?")
    sam.button("My mistake").click()
    party.wait_for("ballot")
    ana.hold()
    for screen in party.screens():
        expect(screen.frame).not_to_contain_text("False ring")
    vote(party, against=sam)
    for screen in (sam, party.tv):
        times = screen.role("list", "Reaction times").get_by_role("listitem")
        expect(times).to_have_text(
            [
                re.compile(r"Luis Ringer \d\.\d\d s \+2"),
                re.compile(r"Mia Match · “zeppelin pilot” · by vote \d\.\d\d s \+1"),
                re.compile(r"Sam False ring \d\.\d\d s −1"),
            ]
        )
    party.snap("race-result")
    party.race(ana, "tomato", [luis, mia, sam])
    party.race(ana, "rice", [luis, mia, sam], settle=False)
    expect(party.tv.page.get_by_text("4 of you said “tomato”. Ana was one!")).to_be_visible()
    party.settle()
    expect(party.tv.page.get_by_text("Dead Ringer! Luis")).to_be_visible()
    assert mia.totals() == party.tv.totals() == {"Ana": 6, "Luis": 9, "Mia": 3, "Sam": 1}
    party.snap("scores")
    party.everyone("Continue")

    # Each of these rounds gives everyone 1, and its Ringer 1 more.
    for number, fastest in enumerate([ana, ana, ana, mia, mia, sam, mia, sam], 2):
        leader = phones[(number - 1) % 4]
        expect(party.tv.page.get_by_text(f"Round {number} of 9")).to_be_visible()
        leader.choose()
        for phone in phones:
            phone.write("kite")
        slower = [phone for phone in phones if phone not in (leader, fastest)]
        party.race(leader, "kite", [fastest, *slower])
        party.everyone("Continue")

    break_tie(party, writer=mia, misses=ana, hits=luis)
    for screen in party.screens():
        expect(screen.headline).to_have_text("Luis wins!")
        assert screen.totals() == {"Ana": 17, "Luis": 17, "Mia": 14, "Sam": 11}
    ana.button("Rematch").click()
    party.wait_for("lobby")


def test_without_the_bell_in_spanish(party):
    ana, luis, mia, sam = phones = party.gather(*NAMES, language="es", tv=True)
    ana.open_ways()
    ana.role("radio", "Without the bell").check()
    party.snap("lobby")
    party.start()
    party.snap("choosing")
    ana.choose()
    ana.write("zepelín", "Limón", "arroz")
    luis.write("zepelín", "limon", "arroz")
    mia.write("piloto de zepelín", "bufanda", "tren")
    sam.type("nube", "Nube ")
    expect(sam.page.get_by_text("Está repetida")).to_be_visible()
    party.snap("writing")
    sam.button("Done").click()
    hear_sheets(party, phones, snap=True)
    assert sam.totals() == {"Ana": 6, "Luis": 6, "Mia": 0, "Sam": 0}
    mia.button("Claim it").click()
    party.snap("scores")
    party.everyone("Continue")
    vote(party, against=luis)
    assert party.tv.totals() == {"Ana": 6, "Luis": 6, "Mia": 1, "Sam": 0}
    party.everyone("Continue")

    for number in range(2, 10):
        first = (number - 1) % 4
        phones[first].choose()
        for phone in phones:
            phone.write("cometa")
        hear_sheets(party, phones[first:] + phones[:first])
        party.everyone("Continue")

    break_tie(party, writer=mia, misses=ana, hits=luis)
    for screen in party.screens():
        expect(screen.headline).to_have_text("¡Gana Luis!")
        assert screen.totals() == {"Ana": 14, "Luis": 14, "Mia": 9, "Sam": 8}


def test_the_printed_example(party):
    leader, first, second, third = party.gather(*NAMES, language="es")
    party.start()
    leader.choose()
    leader.write("carne", "tomates", "queso")
    first.write("lechuga", "queso", "cebolla")
    second.write("queso", "carne de vacuno", "arroz")
    third.write("carne", "tomates", "queso")
    party.race(leader, "carne", [third, second])
    party.race(leader, "tomates", [third])
    party.race(leader, "queso", [first, second, third])
    for phone in party.phones:
        assert phone.totals() == {"Ana": 6, "Luis": 2, "Mia": 2, "Sam": 8}
    reasons = third.page.get_by_role("article").locator(".reason")
    expect(reasons).to_have_text(
        [
            "Timbre: tocó primero con «carne» +2",
            "Timbre: tocó primero con «tomates» +2",
            "Coincidencia con «queso» +1",
            "Dead Ringer: las tres, en el mismo orden +3",
        ]
    )


def hear_sheets(party, readers, snap=False):
    host = party.phones[0]
    for reader in readers:
        expect(host.headline).to_have_text(f"Esto escribió {reader.name}")
        if snap and reader is readers[2]:
            party.snap("reading")
        host.hurry()
    party.settle()


def vote(party, against):
    party.wait_for("ballot")
    party.phones[0].hold()
    _, step = against.position()
    against.button("No way").click()
    party.snap("ballot")
    # Two of four are enough, since a tie counts for a doubtful pair.
    for phone in [phone for phone in party.phones if phone is not against][:2]:
        phone.button("Close enough").click()
    for screen in party.screens():
        screen.wait_past(step)
    party.settle()


def break_tie(party, writer, misses, hits):
    writer.choose()
    writer.write("xylophone")
    misses.guess("pogo")
    expect(party.tv.page.get_by_text("pogo", exact=True)).to_be_visible()
    party.snap("tiebreak")
    hits.guess("Xylophone")
    party.wait_for("finished")
    party.snap("winner")

"""Whole games in which phones and server fail at random, and no typed answer is lost.

DEADRINGER_TEST_SCALE=5 plays five times as many.
"""

import json
import os
import time
from collections import defaultdict
from contextlib import ExitStack, contextmanager, suppress
from random import Random

import pytest
from playwright.sync_api import Error, expect

from tests.browser import faults

SEEDS = range(int(os.environ.get("DEADRINGER_TEST_SCALE", "1")))
ROUNDS = 3
LONGEST_FAULT_S = 10
# With a fault's length and the time to reconnect, this has every phone back by the deadline.
LAST_FAULT_S_LEFT = 20
PRESS_MS = 1500


@contextmanager
def reloaded(phone):
    phone.page.reload()
    yield


class Night:
    def __init__(self, party, server, seed):
        self.party, self.server, self.chance = party, server, Random(seed)
        self.typed = defaultdict(list)
        self.under_way = {}
        self.kinds = set()
        self.waiting = []

    def disturb(self):
        for victim, (_, until, stack) in list(self.under_way.items()):
            if time.monotonic() > until:
                del self.under_way[victim]
                stack.close()
        stage, _ = self.party.tv.position()
        timer = self.party.tv.page.get_by_role("timer").all_inner_texts()
        if stage == "writing" and int(timer[0] if timer else 0) < LAST_FAULT_S_LEFT:
            return
        if self.chance.random() < (0.5 if stage == "writing" else 0.05):
            self.start_fault()

    def start_fault(self):
        of_phones = [faults.cut_off, faults.out_of_range, faults.frozen, reloaded]
        kinds = [*of_phones, faults.asleep, faults.killed]
        self.waiting = self.waiting or self.chance.sample(kinds, len(kinds))
        fault = self.waiting[0]
        victim = self.chance.choice(self.party.phones) if fault in of_phones else self.server
        needs_server = fault is reloaded and self.server in self.under_way
        if victim not in self.under_way and not needs_server:
            stack = ExitStack()
            stack.enter_context(fault(victim))
            until = time.monotonic() + self.chance.uniform(2, LONGEST_FAULT_S)
            self.under_way[victim] = (fault, until, stack)
            self.kinds.add(self.waiting.pop(0))

    def move(self, phone):
        if faults.frozen in self.under_way.get(phone, ()) or not phone.frame.count():
            return
        stage, _ = phone.position()
        if stage == "writing":
            self.write(phone)
        names = {"revealing": "Reveal", "show": "Skip ahead", "scores": "Continue"}
        card = phone.role("group", "Categories").get_by_role("button").first
        button = phone.button(names[stage]) if stage in names else card
        with suppress(Error):
            if button.count() and button.is_enabled(timeout=PRESS_MS):
                button.click(timeout=PRESS_MS)

    def write(self, phone):
        boxes = phone.page.locator(".answers input:not([readonly])").all()
        empty = [box for box in boxes if not box.input_value()]
        if empty and self.chance.random() < 0.6:
            word = "".join(self.chance.choices("bcdfghjklmnpqrstvwxz", k=8))
            empty[0].fill(word)
            self.typed[phone.name].append(word)
        elif boxes and not empty:
            phone.button("Done").click()

    def rounds_scored(self):
        stage, _ = self.party.tv.position()
        return stage == "scores" and f"{ROUNDS} of" in self.party.tv.frame.inner_text()

    def play(self):
        give_up = time.monotonic() + 600
        try:
            while not self.rounds_scored():
                assert time.monotonic() < give_up, "the game is stuck"
                self.disturb()
                for phone in self.party.phones:
                    if not self.rounds_scored():
                        self.move(phone)
                self.party.tv.page.wait_for_timeout(400)
        finally:
            for _, _, stack in self.under_way.values():
                stack.close()


@pytest.mark.parametrize("seed", SEEDS)
def test_every_answer_typed_in_time_is_on_its_sheet(party, server, seed):
    ana, *_ = phones = party.gather("Ana", "Luis", "Mei", tv=True)
    for phone in phones:
        faults.on_a_bad_line(phone)
    ana.open_more()
    ana.role("combobox", "Rounds").select_option(str(ROUNDS))
    ana.role("combobox", "Time to ring").select_option("2")
    ana.button("Start").click()
    night = Night(party, server, seed)
    night.play()
    expect(ana.page.get_by_text("Reconnecting")).to_be_hidden()
    ana.button("Menu").click()
    on_sheets = defaultdict(list)
    for played in json.loads(ana.download("Game record"))["rounds"]:
        for name, answers in played["answers"].items():
            on_sheets[name] += filter(None, answers)
    assert on_sheets == night.typed
    assert len(night.kinds) == 6 and sum(map(len, on_sheets.values())) >= 6 * ROUNDS

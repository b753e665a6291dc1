"""Plays real games at people's pace, then sends Colyseus the same messages at the same times."""

import sys
import time
from statistics import median

from benchmarks.harness import command
from benchmarks.load import driving
from benchmarks.load.driving import Figures, Load, Trace

TENTH_REMATCH = 10 * 9 + 5
BEARABLE_P99_MS = 50
# A phone begins with a burst of pings.
SETTLING_S = 2


def typical(spells: list[Figures]) -> Figures:
    """Each figure's median, since a machine's speed wanders."""
    return {name: median(spell[name] for spell in spells) for name in spells[0]}


def most_players(load: Load, rungs: range, spells: int, seconds: float) -> tuple[int, object]:
    """Adds players until their taps take too long."""
    most, tried = 0, {}
    for players in rungs:
        load.seat(players)
        load.start()
        tried[players] = figures = typical([load.play(seconds) for _ in range(spells)])
        print(f"{players} players: p99 {figures['p99_ms']} ms", file=sys.stderr)
        if figures["p99_ms"] > BEARABLE_P99_MS or figures["unanswered"]:
            break
        most = players
    return most, tried


def replayed(mode: str, ours: Figures, traces: list[Trace], seconds: float) -> Figures:
    with driving.peer(mode, round(ours["update_bytes"])) as load:
        load.seat(round(ours["players"]))
        idle = {"kib_per_socket": load.kib_per_socket()}
        # To warm its JIT.
        load.play(seconds / 4, [(row[0] // 4, *row[1:]) for row in traces[0]])
        return typical([load.play(seconds, trace) for trace in traces]) | idle


def beside_colyseus(quick: bool) -> dict[str, object]:
    players, spells, seconds = (1000, 1, 2.5) if quick else (3000, 3, 10)
    with driving.ours() as load:
        load.seat(players)
        idle = {"players": players, "kib_per_socket": load.kib_per_socket()}
        load.start()
        played = [(load.play(seconds), load.trace) for _ in range(spells)]
        ours = typical([figures for figures, _ in played]) | idle
        rungs = range(0) if quick else range(players + 1000, 16_001, 1000)
        most, tried = most_players(load, rungs, spells, 10)
    traces = [trace for _, trace in played]
    peers = {mode: replayed(mode, ours, traces, seconds) for mode in ("send", "patches")}

    def over_the_better(figure: str) -> float:
        return round(ours[figure] / min(peer[figure] for peer in peers.values()), 3)

    return {
        "cpu_ratio": over_the_better("cpu_us"),
        "memory_ratio": over_the_better("kib_per_socket"),
        "p99_ratio": over_the_better("p99_ms"),
        "p99_ratio_to_sends": round(ours["p99_ms"] / peers["send"]["p99_ms"], 3),
        "players_per_core": most or (players if ours["p99_ms"] <= BEARABLE_P99_MS else 0),
        # Otherwise the ratios compare queues and not servers.
        "rate_kept": all(
            run["busy_percent"] < 90 and not run["unanswered"] for run in (ours, *peers.values())
        ),
        "ours": ours,
        "ours_with_more_players": tried,
        "colyseus_send_per_client": peers["send"],
        "colyseus_default_patches": peers["patches"],
        "note": "The peer has no rules and no log.",
    }


def scaling(seconds: float) -> dict[str, object]:
    def run(rooms: int, size: int = 8, played: int = 0, typos: float = 0.1) -> Figures:
        print(f"{rooms} rooms of {size}, after {played} rounds, typos {typos:.0%}", file=sys.stderr)
        with driving.ours(size, typos, rooms, played) as load:
            load.seat(rooms * size)
            time.sleep(SETTLING_S)
            ping_us = load.play(8)["cpu_us"]
            load.start()
            figures = load.play(seconds)
        exchanges = figures["pings"] + figures["probes"]
        return figures | {"probing_us": round(ping_us * exchanges / figures["messages"], 1)}

    runs = {
        "1000_rooms": run(1000),
        "100_rooms": run(100),
        "tenth_rematch": run(100, played=TENTH_REMATCH),
        "quarter_misspelt": run(100, typos=0.25),
        "rooms_of_60": run(14, size=60),
        "10000_sockets": run(1250),
    }
    few, many = runs["100_rooms"], runs["1000_rooms"]

    def over_few(name: str) -> float:
        return round(runs[name]["cpu_us_a_player_second"] / few["cpu_us_a_player_second"], 2)

    unprobed = (many["cpu_us"] - many["probing_us"]) / (few["cpu_us"] - few["probing_us"])
    return {
        "cpu_1000_over_100_rooms": over_few("1000_rooms"),
        "the_same_without_probing": round(unprobed, 2),
        "cpu_tenth_rematch_over_first_game": over_few("tenth_rematch"),
        "cpu_per_player_60_over_8": over_few("rooms_of_60"),
        **runs,
    }


def main() -> None:
    parser = command.parser(__doc__)
    parser.add_argument("--only", choices=["colyseus", "scaling"], help="run one half")
    options = parser.parse_args()
    driving.install_peer()
    figures: dict[str, object] = {}
    if options.only != "scaling":
        figures |= beside_colyseus(options.quick)
    if options.only == "scaling" or not (options.only or options.quick):
        figures |= scaling(2 if options.quick else 30)
    command.report(figures, as_json=options.json)


if __name__ == "__main__":
    main()

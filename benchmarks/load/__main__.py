"""Plays real games under load, beside Colyseus passing on updates of the same size and rate."""

import sys
from statistics import median

from benchmarks.harness import command
from benchmarks.load import driving
from benchmarks.load.driving import Figures, Load

ROOMS = 250
TENTH_REMATCH = 10 * 9 + 5


def typical(load: Load, rate: int, seconds: float) -> Figures:
    """Each figure's median over three spells, since a machine's speed wanders."""
    runs = [load.play(rate, seconds) for _ in range(3)]
    return {name: median(run[name] for run in runs) for name in runs[0]}


def spells(load: Load, quick: bool) -> dict[str, Figures]:
    # To warm a JIT, and to spread the rooms over the steps of a round.
    load.play(2000, 2 if quick else 7)
    idle = {"idle": {"kib_per_socket": round(load.kib_per_socket, 1)}}
    if quick:
        return {"2000": load.play(2000, 2.5), **idle}
    return {"2000": typical(load, 2000, 8), "500": typical(load, 500, 4), **idle}


def beside_colyseus(quick: bool) -> dict[str, object]:
    with driving.ours(ROOMS) as load:
        ours = spells(load, quick)
    peers = {}
    for mode in ("send", "patches"):
        with driving.peer(mode, ROOMS, round(ours["2000"]["update_bytes"])) as load:
            peers[mode] = spells(load, quick)

    def ratio(mode: str, spell: str, figure: str) -> float:
        return round(ours[spell][figure] / peers[mode][spell][figure], 3)

    return {
        "cpu_ratio": ratio("send", "2000", "cpu_us"),
        "memory_ratio": ratio("send", "idle", "kib_per_socket"),
        "p99_ratio": ratio("patches", "2000", "p99_ms"),
        "p99_ratio_to_sends": ratio("send", "2000", "p99_ms"),
        # On a machine too slow for the rate, the ratios compare queues and not servers.
        "rate_kept": all(run["2000"]["rate"] > 1900 for run in (ours, *peers.values())),
        "ours": ours,
        "colyseus_send_per_client": peers["send"],
        "colyseus_default_patches": peers["patches"],
        "note": "The peer has no rules and no log.",
    }


def scaling(seconds: float) -> dict[str, object]:
    def run(rate: int, rooms: int, size: int = 8, played: int = 0, typos: float = 0) -> Figures:
        print(f"{rooms} rooms of {size}, after {played} rounds, typos {typos:.0%}", file=sys.stderr)
        with driving.ours(rooms, size, played, typos) as load:
            probe_us = load.probe_cpu_us(10) if rooms >= 1000 else 0
            # A round's worth of actions for each room, so that every run sees the same mix.
            load.play(2000, max(4, rooms * size * 5 / 2000))
            figures = typical(load, rate, seconds)
        probing_us = probe_us * figures["probes"] / figures["actions"]
        return figures | {"probing_us": round(probing_us, 1)}

    runs = {
        "1000_rooms": run(1000, 1000),
        "100_rooms": run(1000, 100),
        "tenth_rematch": run(1000, 100, played=TENTH_REMATCH),
        "quarter_misspelt": run(1000, 100, typos=0.25),
        "rooms_of_60": run(300, 14, size=60),
        "10000_sockets": run(1000, 1250),
    }
    base, many = runs["100_rooms"]["cpu_us"], runs["1000_rooms"]
    cpu = {name: figures["cpu_us"] / base for name, figures in runs.items()}
    return {
        "cpu_1000_over_100_rooms": round(cpu["1000_rooms"], 2),
        "the_same_without_probing": round((many["cpu_us"] - many["probing_us"]) / base, 2),
        "cpu_tenth_rematch_over_first_game": round(cpu["tenth_rematch"], 2),
        "cpu_per_player_60_over_8": round(cpu["rooms_of_60"] * 8 / 60, 2),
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
        figures |= scaling(1 if options.quick else 8)
    command.report(figures, as_json=options.json)


if __name__ == "__main__":
    main()

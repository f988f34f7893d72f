#!/usr/bin/env python3
"""Measures level 10's attack, and each level against the one two below it. Fails on a miss."""
import argparse
import sys

from arena import arena


def level_ten_attacks_enough():
    bot = arena(10, "--preset", "modern", "--pieces", 5000)["bots"][0]
    print("Level 10 alone in modern: {attack_per_piece:.3f} attack a piece over {pieces} pieces, "
          "{top_outs} top-outs, {ms_per_move:.1f} ms a move, {slowest_ms:.1f} ms at most"
          .format(**bot))
    return bot["attack_per_piece"] >= 0.7 and bot["top_outs"] == 0 and bot["ms_per_move"] <= 30


def ladder_holds(flags):
    rates = []
    print("| Levels | classic | modern |")
    for level in range(3, 11):
        print(f"| {level} against {level - 2} |", end="")
        for preset in ("classic", "modern"):
            report = arena(level, level - 2, "--preset", preset, "--rounds", 200, *flags)
            rates.append(report["win_rate"])
            low, high = report["interval"]
            print(f" {rates[-1]:.1%} ({100 * low:.0f}–{100 * high:.0f}) |", end="", flush=True)
        print()
    return min(rates) >= 0.75


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--own-pace", action="store_true",
                        help="each level at its own pace, instead of both at one")
    flags = ["--own-pace"] if parser.parse_args().own_pace else []
    return 0 if all([level_ten_attacks_enough(), ladder_holds(flags)]) else 1


if __name__ == "__main__":
    sys.exit(main())

#!/usr/bin/env python3
"""Tunes one preset's weights in the arena, and prints them for common/bot/weights.hpp.

The method is SPSA: nudge every weight up or down at random, play that bot against the one nudged
the opposite way, and move all the weights a little towards whichever did better.
"""
import argparse
import random
import sys

from arena import arena

MAX_WEIGHT = 2000
# These reward what classic does not have.
MODERN_ONLY = {"empty_slot", "single_slot", "double_slot", "triple_slot", "back_to_back",
               "spin_single", "mini", "wasted_t", "combo"}
# A lead of 0.1 attack a piece counts as much as winning 75%, and is far less noisy.
ATTACK_WORTH = {"classic": 0, "modern": 5}


def recipe(level, weights):
    return f"{level}:" + ",".join(
        f"{name}={max(-MAX_WEIGHT, min(MAX_WEIGHT, round(value)))}"
        for name, value in weights.items())


def lead_of_first(options, first, second, seed):
    report = arena(recipe(options.level, first), recipe(options.level, second), "--seed", seed,
                   "--preset", options.preset, "--rounds", options.rounds, "--pieces", 400)
    one, other = (bot["attack_per_piece"] for bot in report["bots"])
    return 2 * report["win_rate"] - 1 + ATTACK_WORTH[options.preset] * (one - other)


def tune(options):
    built_in = arena(options.level, "--preset", options.preset, "--pieces", 1)["bots"][0]["weights"]
    weights = {name: value for name, value in built_in.items()
               if options.preset == "modern" or name not in MODERN_ONLY}
    sizes = {name: max(3, abs(value) / 4) if value else 15 for name, value in weights.items()}
    chance = random.Random(options.seed)
    for step in range(options.steps):
        nudges = {name: chance.choice((-size, size)) for name, size in sizes.items()}
        up, down = ({name: weights[name] + sign * nudges[name] for name in weights}
                    for sign in (1, -1))
        lead = lead_of_first(options, up, down, chance.randrange(2**32))
        rate = options.rate * (1 - 0.8 * step / options.steps)
        weights = {name: weights[name] + rate * lead * nudges[name] for name in weights}
        if sys.stderr.isatty():
            print(f"\rstep {step + 1} of {options.steps}", end="", file=sys.stderr)
    return weights


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("preset", choices=ATTACK_WORTH)
    parser.add_argument("--level", type=int, default=9, help="the level that plays")
    parser.add_argument("--steps", type=int, default=1000)
    parser.add_argument("--rounds", type=int, default=4, help="rounds a step")
    parser.add_argument("--rate", type=float, default=0.1, help="how far a lead moves the weights")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    weights = tune(options)
    print("", *(f"    .{name} = {round(value)}," for name, value in weights.items()), sep="\n")
    print(f"\nTry it: rowduel-cli arena --preset {options.preset} "
          f"{recipe(options.level, weights)} {options.level}")


if __name__ == "__main__":
    main()

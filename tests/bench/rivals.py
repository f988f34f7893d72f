#!/usr/bin/env python3
"""Measures each rival's style, and how often it beats the rival before it."""
from arena import arena

RIVALS = "Pip-1 Moss-2 Zig-3 Brick-4 Mole-5 Spark-6 Tower-7 Auger-8 Blitz-9 Nova-10".split()
ROUNDS = ("--rounds", 40, "--pieces", 400)


def style_of(bot):
    """Returns three percentages of the lines that it cleared."""
    counts = 4 * bot["fours"], bot["combo_clears"], bot["garbage_cleared"]
    return " / ".join(f"{100 * count / bot['lines']:.0f}" for count in counts)


def main():
    print("| Rival | classic | modern | beats the one before |")
    for before, rival in zip([None, *RIVALS], RIVALS):
        styles, rates = [], []
        for preset in ("classic", "modern"):
            level = rival.split("-")[1]
            styled, plain = arena(rival, level, "--preset", preset, *ROUNDS)["bots"]
            styles.append(f"{style_of(styled)} ({style_of(plain)})")
            if before:
                report = arena(rival, before, "--preset", preset, "--own-pace", *ROUNDS)
                rates.append(f"{report['win_rate']:.0%}")
        print(f"| {rival} | {' | '.join(styles)} | {', '.join(rates)} |", flush=True)


if __name__ == "__main__":
    main()

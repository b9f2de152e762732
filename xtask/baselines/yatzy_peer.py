"""The PyPI package yatzy-solver, as a peer and as a check.

yatzy_peer.py solve VARIANT          prints the seconds that its solve takes
yatzy_peer.py compare VARIANT CMD... prints the largest difference from the hints of CMD, which plays
                                     Yatzy for one, and the numbers of options and of positions
"""
import json
import random
import subprocess
import sys
import time

import yatzy_solver

GAMES = 60
BOXES = {
    "pair": "one_pair",
    "three-alike": "three_of_a_kind",
    "four-alike": "four_of_a_kind",
    "yatzy": "five_of_a_kind",
}


def box(name, variant):
    theirs = BOXES.get(name, name.replace("-", "_"))
    return theirs if theirs in variant.categories else name


def action(move, variant):
    verb, _, rest = move.partition(" ")
    return {"roll": "keep -", "score": f"score {box(rest, variant)}"}.get(verb, move)


def situation(view, variant):
    card = {box(name, variant): points for name, points in view["cards"][0].items()}
    filled = [name for name in variant.categories if card[name] is not None]
    upper = min(63, sum(card[name] or 0 for name in variant.categories[:6]))
    fields = [
        "dice " + " ".join(map(str, view["dice"])),
        f"rolls {view['rolls_left']}",
        f"upper {upper}",
        "filled " + (",".join(filled) or "-"),
    ]
    if view["rules"]["card"] == "american" and "five_of_a_kind" in filled:
        fields.append(f"five_of_a_kind {card['five_of_a_kind']}")
    return " | ".join(fields)


def differences(solver, variant, command, seed):
    """For each position of a game in which half the moves are random, each option's difference."""
    chooser = random.Random(seed)
    game = subprocess.Popen(
        [*command, "--seed", str(seed)], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    )
    view = reply = None
    for event in map(json.loads, game.stdout):
        if event["event"] == "hint":
            theirs = dict(solver.option_values(situation(view, variant)))
            ours = {action(it["move"], variant): it["points"] for it in event["options"]}
            assert ours.keys() == theirs.keys(), (view, ours, theirs)
            yield [abs(ours[move] - view["scores"][0] - theirs[move]) for move in ours]
            reply = chooser.choice([event, chooser.choice(event["options"])])["move"]
        elif event["event"] == "turn":
            view = event["view"]
            print(reply or ("hint" if view["dice"] else "roll"), file=game.stdin, flush=True)
            reply = None


part, variant, started = sys.argv[1], yatzy_solver.Variant(sys.argv[2]), time.perf_counter()
solver = yatzy_solver.Solver.build(variant)
if part == "solve":
    print(time.perf_counter() - started)
else:
    found = [it for seed in range(GAMES) for it in differences(solver, variant, sys.argv[3:], seed)]
    print(max(map(max, found)), sum(map(len, found)), len(found))

"""The peer: OpenSpiel's Liar's Dice on one thread. Needs `pip install open_spiel`, and g++.

`playouts` prints its random games a second. `cfr` prints the seconds that its CFR+ takes to an
exploitability of 0.001 with one die each. Both are measured in CPU time.
"""

import ctypes
import pathlib
import statistics
import subprocess
import sys
import tempfile
import time

import pyspiel

# Python can't reach OpenSpiel's C++ playout loop from before the deal, so this calls it directly.
PLAYOUTS = """
#include "open_spiel/algorithms/mcts.h"
extern "C" void play(int games, int seed) {
  auto start = open_spiel::LoadGame("liars_dice(numdice=5,players=2)")->NewInitialState();
  open_spiel::algorithms::RandomRolloutEvaluator(games, seed).Evaluate(*start);
}
"""


def seconds(work, *args):
    before = time.process_time()
    work(*args)
    return time.process_time() - before


def playouts(games=300_000):
    site = pathlib.Path(pyspiel.__file__).parent
    folders = ["", "open_spiel/abseil-cpp", "open_spiel/json/include"]
    with tempfile.TemporaryDirectory() as scratch:
        source, library = pathlib.Path(scratch, "play.cc"), pathlib.Path(scratch, "play.so")
        source.write_text(PLAYOUTS)
        flags = ["-std=c++20", "-O2", "-DNDEBUG", "-shared", "-fPIC", "-w", f"-Wl,-rpath,{site}"]
        flags += [f"-I{site / folder}" for folder in folders]
        subprocess.run(["g++", *flags, source, pyspiel.__file__, "-o", library], check=True)
        play = ctypes.CDLL(str(library)).play
    return statistics.median(games / seconds(play, games, seed) for seed in range(5))


def cfr():
    game = pyspiel.load_game("liars_dice", {"numdice": 1})
    solver, spent = pyspiel.CFRPlusSolver(game), 0
    # Only the iterations are timed, not the checks between them.
    while spent == 0 or pyspiel.exploitability(game, solver.average_policy()) > 0.001:
        spent += sum(seconds(solver.evaluate_and_update_policy) for _ in range(10))
    return spent


print({"playouts": playouts, "cfr": cfr}[sys.argv[1]]())

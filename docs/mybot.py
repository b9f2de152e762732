"""A Liar's Dice player. dice simulate liars-dice --players 'exec:python3 mybot.py,bot:casual'"""
import json
import sys


def choose(turn):
    view, legal = turn["view"], {choice["move"]: choice for choice in turn["legal"]}

    def spare(quantity, face):
        """How many more of a face are to be expected than a bid claims."""
        faces = {face, view["wild"]} - {None}
        unseen = view["dice"] - len(view["hand"])
        return sum(die in faces for die in view["hand"]) + unseen * len(faces) / 6 - quantity

    if "liar" in legal and spare(**view["last_bid"]) < -0.5:
        return "liar"
    if turn.get("may_wait"):
        return "wait"
    if "bid" not in legal:
        return "liar"
    best = max(legal["bid"]["ranges"], key=lambda bids: spare(bids["min"], bids["face"]))
    return f"bid {best['min']} {best['face']}"


for line in sys.stdin:
    event = json.loads(line)
    if event["event"] == "turn":
        print(choose(event), flush=True)

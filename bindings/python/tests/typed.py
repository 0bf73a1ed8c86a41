"""`mypy --strict` checks this, and nothing runs it. An ignored error that does not come is an error."""

from typing import Any

import wordpath

engine = wordpath.Engine()


def released_calls() -> list[object]:
    answer: wordpath.Answer = engine.ladder("cold", "warm", vocabulary="common", avoid={"cord"})
    answer["mine"] = 1
    puzzles: list[wordpath.Answer] = engine.generate_ladder(letters=4, steps=(3, 4), reuse_ends=True, to="warm")
    listed: list[Any] = engine.ladder("cold", "warm", all=True, limit=3)
    return [
        puzzles + listed + engine.ladder("cold", "warm", length=6),
        " ".join(engine.ladder("cold", "warm")["ladder"]),
        engine.ladder("cold", "warm")["steps"] + engine.check_ladder("cold warm", start="cold")["shortest"],
        engine.ladder("cold", "warm", hint=True)["next"].upper(),
        engine.ladder("cold", "warm", count=True)["ladders"],
        engine.ladder("cold", "warm", length=6, count=True)["ladders"],
        engine.ladder("cold", "zzzz").get("code") == "unknown_word",
        engine.check_ladder("cold warm")["code"] == "not_a_step",
        engine.longest(letters=None, start="cold")["to"].upper(),
        engine.grid("te/ax", scoring=str(1), ways=4, through=(1, 1), bonus=iter(["1,1=dl"]))["words"][0]["path"],
        engine.grid([["t", "e"]], hint=True)["lengths"]["3"],
        engine.check_grid("te/ax", players={"Red": ["tea"]})["players"][0]["score"],
        engine.check_grid("te/ax", ["tea"])["faults"][0]["code"] == "too_short",
        engine.batch_check([{"id": 1, "ladder": "cat cot"}], moves="add")[0]["valid"],
        engine.optimize(seconds=None, seed=1)["seed"],
        engine.words(match="c*", vocabulary=None)[0]["tier"] == "common",
        [event["word"] for event in engine.watch_grid("te/ax") if event["event"] == "found"],
        wordpath.Error("mine", str(1)).code == "bad_board",
    ]


def games() -> list[object]:
    ladder = engine.play_ladder("cold", "warm", history=[{"word": "cord"}, "hint"])
    grid = engine.play_grid(strength="hard", history=["pass"], **engine.named_games()[0]["options"])
    assert ladder and ladder["last"] and grid
    return [
        ladder["last"]["code"] == "not_a_step",
        grid["last"][0]["kind"] == "computer_passed",
        ladder["last"]["code"] == "not_a_stpe",  # type: ignore[comparison-overlap]
        engine.play_grid(history=["hnit"]),  # type: ignore[list-item]
    ]


def misspellings(error: wordpath.Error) -> list[object]:
    return [
        engine.check_ladder("cold warm")["code"] == "not_a_stpe",  # type: ignore[comparison-overlap]
        engine.check_ladder("cold warm").get("code") == "not_a_stpe",  # type: ignore[comparison-overlap]
        engine.check_grid("te/ax", "tea")["faults"][0]["code"] == "too_shrot",  # type: ignore[comparison-overlap]
        engine.ladder("cold", "warm")["code"] == "unknwon_word",  # type: ignore[comparison-overlap]
        error.code == "bad_baord",  # type: ignore[comparison-overlap]
        engine.grid("te/ax")["socre"],  # type: ignore[typeddict-item]
        engine.generate_grid(minwords=4),  # type: ignore[call-arg]
        engine.grid("te/ax", ways=6),  # type: ignore[arg-type]
    ]

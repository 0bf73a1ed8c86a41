import _thread
import multiprocessing
import pickle
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest
import wordpath

ENGINE = wordpath.Engine()
SMALL = wordpath.Engine(words=iter(["cat", "cot", "cog", "dog", "dot", "tea", "eat"]))


def test_a_ladder_is_the_json_of_the_command_line():
    ladder = ["cold", "cord", "card", "ward", "warm"]
    assert ENGINE.ladder("Cold", "warm") == {"from": "cold", "to": "warm", "ladder": ladder, "steps": 4}
    assert ENGINE.ladder("cold", "zzzz")["code"] == "unknown_word"
    assert len(SMALL.ladder("cat", "dog", all=True, avoid={"tea"}, moves="change,add")) == 2


def test_batches_answer_as_single_questions_do():
    pairs = [("cat", "dog"), ["CAT", "cot"], ("cat", "tea"), ("cat", "xyz")]
    assert SMALL.batch_ladder(iter(pairs)) == [SMALL.ladder(*pair) for pair in pairs]
    boards = ["tdg/aey/sil", [["t", "e"], ["a", "?"]]]
    solved = [ENGINE.grid(board, ways=4) for board in boards]
    assert ENGINE.batch_grid(boards, ways=4) == solved
    assert ENGINE.score_boards(boards, ways=4) == [(board["count"], board["score"]) for board in solved]


def test_answers_are_judged():
    assert SMALL.check_ladder(["cat", "cot"], start="cat", end="dog")["code"] == "wrong_end"
    assert SMALL.check_grid("te/ax", players={"A": ["tea"], "B": "tea eat"})["players"][1]["words"] == ["eat"]
    assert SMALL.batch_check([{"board": "te/ax", "words": ["tea"]}]) == [SMALL.check_grid("te/ax", ["tea"])]


def test_puzzles_are_set_and_printed():
    assert [puzzle["steps"] for puzzle in ENGINE.generate_ladder(letters=5, steps=(4, 5), puzzles=2, seed=1)] == [4, 5]
    rain, cat = ENGINE.generate_ladder(start=["rain", "cat"], steps=3, clues=True)
    assert (rain["from"], cat["from"], len(cat["clues"])) == ("rain", "cat", 3)
    assert ENGINE.batch_ladder([("cat", "cot")], clues=True, meanings={"cot": "a bed"})[0]["clues"] == ["a bed"]
    assert len(ENGINE.generate_grid(size=5, contains=["planet"], seed=1)[0]["rows"]) == 5
    assert "Week &lt;1" in ENGINE.draw("generate_ladder", "html", title="Week <1", letters=4)
    assert "<svg" in SMALL.draw("ladder", "svg", start="cat", end="dog", all=True)


def test_every_other_command_is_a_method():
    assert SMALL.neighbors("cot")["neighbors"] == ["cat", "cog", "dot"]
    assert SMALL.longest(start="cat")["to"] == "dog"
    assert SMALL.grid("te/ax", hint=True)["lengths"] == {"3": 2}
    assert SMALL.words(match="d*t") == [{"word": "dot", "tier": "common"}]
    assert (SMALL.suggest("dgo"), SMALL.info()["words"]) == (["dog"], 7)
    assert {trial["result"] for trial in SMALL.compare_ladder("cat", "dog")} == {4}
    assert {trial["result"] for trial in SMALL.compare_grid("te/ax")} == {2}
    assert {"event": "met", "near": "cat", "far": "cot"} in SMALL.watch_ladder("cat", "cot")
    assert {"step": "visit", "word": "cat"} in SMALL.trace_ladder("cat", "cot")
    assert {"event": "found", "word": "tea"} in SMALL.watch_grid("te/ax")
    assert SMALL.graph(3)[0] == SMALL.neighbors("cat")
    assert SMALL.prove(size=2)[0]["score"] == SMALL.optimize(size=2, seconds=0.2)["score"]
    assert SMALL.optimize(size=2, seconds=0.05, seed=1)["seed"] == 1


def test_a_ladder_game_is_played_to_its_end_by_following_its_hints():
    game = ENGINE.play_ladder(letters=4, steps=4)
    history = []

    def play(move):
        history.append(move)
        return ENGINE.play_ladder(letters=4, steps=4, seed=game["seed"], history=history)

    assert play({"word": "zzzz"})["last"]["code"] == "unknown_word"
    for _ in range(game["par"]):
        game = play({"word": play("hint")["last"]["word"]})
    assert (game["over"], game["won"], game["steps"], game["hints"]) == (True, True, 4, 4)
    assert game["ladder"][-1] == game["to"]
    with pytest.warns(wordpath.Notice):
        assert SMALL.play_ladder("cat", "tea") is None


def test_a_grid_game_is_played_until_no_word_is_left():
    solved = ENGINE.grid("te/as")
    history = []
    game = ENGINE.play_grid("te/as")
    for found in solved["words"]:
        if all(played["word"] != found["word"] for played in game["played"]):
            history.append({"word": found["word"]})
            game = ENGINE.play_grid("te/as", history=history)
    assert (game["over"], game["missed"], sum(game["scores"].values())) == (True, [], solved["score"])
    assert game["scores"]["computer"] > 0


def test_a_board_is_read_graded_and_solved_by_a_named_games_rules():
    assert ENGINE.read_board("Q I", qu=True, size=(1, 2))["rows"] == [["qu", "i"]]
    [board] = ENGINE.generate_grid(difficulty="easy", seed=1)
    assert ENGINE.grade_grid(board["rows"])["difficulty"] == "easy"
    [word_hunt] = [game for game in ENGINE.named_games() if game["id"] == "word_hunt"]
    assert SMALL.grid("te/ax", **word_hunt["options"])["score"] == 200


def test_an_index_file_opens():
    engine = wordpath.Engine(index=Path(__file__).parents[3] / "tests/fixtures/format-1.idx")
    assert engine.ladder("cat", "dog")["steps"] == 3


@pytest.mark.parametrize(
    ("ask", "code", "cause"),
    [
        (lambda: ENGINE.grid("tdg/ae"), "bad_board", "row"),
        (lambda: ENGINE.grid("te/ax", wayz=4), "bad_options", "wayz"),
        (lambda: ENGINE.score_boards(["te/ax", "abcde"]), "bad_board", "board 2"),
        (lambda: wordpath.Engine(index=__file__), "not_an_index", "index"),
        (lambda: wordpath.Engine(words="cat cot"), "bad_options", "list"),
    ],
)
def test_an_error_has_a_code_and_names_no_flag(ask, code, cause):
    with pytest.raises(wordpath.Error, match=cause) as caught:
        ask()
    assert pickle.loads(pickle.dumps(caught.value)).code == code
    assert "--" not in str(caught.value)


def test_a_notice_is_a_warning_at_the_caller():
    with pytest.warns(wordpath.Notice, match="no tiers.*; give `common`$") as caught:
        SMALL.ladder("cat", "dog", vocabulary="common")
    assert caught[0].filename == __file__


def test_an_endless_call_lets_a_thread_run_and_heeds_its_interrupt():
    # A shell starts a job in the background with this signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.2, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        ENGINE.ladder("cold", "warm", length=40, count=True)


def test_words_are_defined_with_the_users_meanings_first():
    cat, mice = ENGINE.define(["cat", "mice"], meanings={"cat": "our Tom"})
    assert (cat["meanings"][0], mice["base"]) == ("our Tom", "mouse")
    assert ENGINE.define("zzqq", meanings="zzqq: a noise")[0]["meanings"] == ["a noise"]


def work_on_every_core():
    return [
        ENGINE.batch_ladder([("cold", "warm"), ("cat", "dog")] * 100),
        ENGINE.score_boards(["tdg/aey/sil"] * 100),
        ENGINE.batch_check([{"board": "te/ax", "words": ["tea"]}] * 10),
        ENGINE.generate_grid(size=4, seed=1),
        wordpath.Engine(words=["cat", "cot"]).ladder("cat", "cot"),
    ]


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="the system cannot fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_child_answers_as_its_parent_does():
    answers = work_on_every_core()
    with multiprocessing.get_context("fork").Pool(1) as children:
        assert children.apply_async(work_on_every_core).get(timeout=120) == answers
        children.apply_async(test_an_endless_call_lets_a_thread_run_and_heeds_its_interrupt).get(timeout=120)
    assert work_on_every_core() == answers


def test_words_are_looked_up_in_a_list_with_options():
    own = wordpath.Engine(words=["École", "écale"], common={"école"}, fold_accents=True)
    assert ["ECOLE" in own, "eco" in own, 7 in own] == [True, False, False]
    assert [own.is_prefix("éco"), own.is_prefix("ecu")] == [True, False]
    assert [own.tier("école"), own.tier("ecale"), own.tier("cat")] == ["common", "rare", None]
    assert "niño" in wordpath.Engine(words=["NIÑO"], language="es")
    with pytest.raises(wordpath.Error, match="Spanish"):
        wordpath.Engine(words=["cat"], language="spain")


def test_a_daemon_thread_may_outlast_the_interpreter():
    program = """
import threading, time, wordpath
engine = wordpath.Engine(words=["tea", "eat"])
threading.Thread(target=lambda: engine.optimize(seconds=5), daemon=True).start()
class Lingering:
    def __del__(self, sleep=time.sleep): sleep(0.3)
last = Lingering()
time.sleep(0.2)
"""
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=60)
    assert (ended.returncode, ended.stderr) == (0, "")

import gc
import json
import warnings
from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, Unpack, cast, overload

from . import _native
from . import types as t
from ._errors import Error, Notice

if TYPE_CHECKING:
    # No other type takes every answer, and every list of them.
    Answer: TypeAlias = Any
else:
    Answer = dict[str, Any]
"""Any object of the command line's JSON. `wordpath.types` has the exact type of each."""


def _as_json(command: str, options: Mapping[str, object], **arguments: object) -> str:
    def plain(value: Iterable[object]) -> object:
        return dict(value) if isinstance(value, Mapping) else list(value)

    given = {key: value for key, value in {**options, **arguments}.items() if value is not None}
    return json.dumps({**given, "command": command}, default=plain)


def _warn(notices: list[str], depth: int) -> None:
    for notice in notices:
        warnings.warn(notice, Notice, stacklevel=depth)


class Engine:
    """Answers questions about the built-in list, an `index` file, or some `words`. Threads may share one."""

    def __init__(
        self,
        *,
        index: str | PathLike[str] | None = None,
        words: Iterable[str] | None = None,
        common: Iterable[str] | None = None,
        fold_accents: bool = False,
        language: str | None = None,
    ) -> None:
        """`common` words make all others rare. A `language`, such as "es", brings its letters and common words."""
        if index is not None and words is not None:
            raise Error("give either an index or words", "bad_options")
        if index is not None and (common is not None or fold_accents or language is not None):
            raise Error("an index keeps the options that it was built with; give them only with words", "bad_options")
        for name, given in [("words", words), ("common", common)]:
            if isinstance(given, str):
                raise Error(f"{name} is one text; give a list of words, such as text.split()", "bad_options")
        setup = json.dumps({"common": common, "fold_accents": fold_accents, "language": language}, default=list)
        self._native = _native.Engine(index, None if words is None else list(words), setup)

    def __contains__(self, word: object) -> bool:
        """Whether the list has a word, in any case. It is quick enough for each keystroke."""
        return isinstance(word, str) and self._native.tier(word) is not None

    def is_prefix(self, text: str) -> bool:
        """Whether some word begins with this text, or is all of it. It is as quick."""
        return self._native.is_prefix(text)

    def tier(self, word: str) -> t.Tier | None:
        """How well known a word is, or None if the list lacks it."""
        return self._native.tier(word)

    @overload
    def ladder(
        self, start: str, end: str, *, count: bool = ..., **options: Unpack[t.LadderOptions]
    ) -> t.LadderAnswer: ...
    @overload
    def ladder(
        self, start: str, end: str, *, all: Literal[True], **options: Unpack[t.LadderOptions]
    ) -> list[t.LadderAnswer]: ...
    @overload
    def ladder(
        self, start: str, end: str, *, length: int, **options: Unpack[t.LadderOptions]
    ) -> list[t.LadderAnswer]: ...
    @overload
    def ladder(
        self,
        start: str,
        end: str,
        *,
        all: bool = ...,
        length: int = ...,
        count: bool = ...,
        **options: Unpack[t.LadderOptions],
    ) -> Any: ...
    def ladder(self, start: str, end: str, **options: Any) -> Any:
        """One shortest ladder, or with `all` or `length` a list. If there is none, its "code" says why."""
        return self._ask(_as_json("ladder", {**options, "from": start}, to=end))

    def neighbors(self, word: str, **options: Unpack[t.NeighborsOptions]) -> t.Neighbors:
        """The words that are one move away."""
        return cast(t.Neighbors, self._ask(_as_json("neighbors", options, word=word)))

    def graph(self, letters: int, **options: Unpack[t.GraphOptions]) -> list[t.Neighbors]:
        """The whole graph of one length: each word in code point order, with its neighbours."""
        return list(self._ask(_as_json("graph", options, letters=letters)))

    def longest(self, *, start: str | None = None, **options: Unpack[t.LongestOptions]) -> t.LadderAnswer:
        """The longest of all shortest ladders between words of some `letters`, or from `start`."""
        return cast(t.LadderAnswer, self._ask(_as_json("longest", {**options, "from": start})))

    def check_ladder(
        self,
        ladder: t.Words,
        *,
        start: str | None = None,
        end: str | None = None,
        **options: Unpack[t.CheckLadderOptions],
    ) -> t.LadderVerdict:
        """Whether some words form a ladder."""
        return cast(
            t.LadderVerdict, self._ask(_as_json("check_ladder", {**options, "from": start}, ladder=ladder, to=end))
        )

    def generate_ladder(
        self, *, start: t.Words | None = None, **options: Unpack[t.GenerateLadderOptions]
    ) -> list[t.LadderPuzzle]:
        """Fair puzzles, the easiest first, or else one from each word of `start`."""
        return list(self._ask(_as_json("generate_ladder", {"from": start, **options})))

    def compare_ladder(self, start: str, end: str, **options: Unpack[t.CompareLadderOptions]) -> list[t.Trial]:
        """The classroom's method, timed beside the indexed one."""
        return list(self._ask(_as_json("compare_ladder", {**options, "from": start}, to=end)))

    def watch_ladder(self, start: str, end: str, **options: Unpack[t.WatchLadderOptions]) -> list[t.LadderEvent]:
        """The steps of the breadth-first search."""
        return list(self._ask(_as_json("watch_ladder", {**options, "from": start}, to=end)))

    def trace_ladder(self, start: str, end: str, **options: Unpack[t.TraceLadderOptions]) -> list[t.LadderStep]:
        """The same in full, for teaching: each turn, each word that leaves the queue, and each that is passed over."""
        return list(self._ask(_as_json("trace_ladder", {**options, "from": start}, to=end)))

    def batch_ladder(
        self, pairs: Iterable[Sequence[str]], **options: Unpack[t.BatchLadderOptions]
    ) -> list[t.LadderAnswer]:
        """The answer for each pair, on every core."""
        return self._ask_many(_as_json("batch_ladder", options), list(pairs))

    def grid(self, board: t.Board, **options: Unpack[t.GridOptions]) -> t.GridAnswer:
        """A board's words with their paths, a hint of them, or where the entries of `find` are."""
        return cast(t.GridAnswer, self._ask(_as_json("grid", options, board=board)))

    def check_grid(
        self,
        board: t.Board,
        words: t.Words | None = None,
        *,
        players: Mapping[str, t.Words] | None = None,
        **options: Unpack[t.CheckGridOptions],
    ) -> t.Verdict:
        """The verdict on one player's `words`, or on a table of `players`."""
        return cast(t.Verdict, self._ask(_as_json("check_grid", options, board=board, words=words, players=players)))

    def generate_grid(self, **options: Unpack[t.GenerateGridOptions]) -> list[t.SolvedBoard]:
        """Distinct boards, with their words."""
        return list(self._ask(_as_json("generate_grid", options)))

    def optimize(self, **options: Unpack[t.OptimizeOptions]) -> t.SolvedBoard:
        """The highest-scoring board that is found in the time."""
        return cast(t.SolvedBoard, self._ask(_as_json("optimize", options)))

    def prove(self, **options: Unpack[t.ProveOptions]) -> list[t.ProvenBoard]:
        """Every board of a `size` that reaches `min_score`, or else the best, with a proof that there are no others."""
        return list(self._ask(_as_json("prove", options)))

    def compare_grid(self, board: t.Board, **options: Unpack[t.CompareGridOptions]) -> list[t.Trial]:
        """The classroom's methods, timed beside the indexed one."""
        return list(self._ask(_as_json("compare_grid", options, board=board)))

    def watch_grid(self, board: t.Board, **options: Unpack[t.WatchGridOptions]) -> list[t.BoardEvent]:
        """The steps of the depth-first search."""
        return list(self._ask(_as_json("watch_grid", options, board=board)))

    def batch_grid(self, boards: Iterable[t.Board], **options: Unpack[t.BatchGridOptions]) -> list[t.SolvedBoard]:
        """The words of each board."""
        return list(self._ask(_as_json("batch_grid", options, boards=boards)))

    def score_boards(self, boards: Iterable[t.Board], **options: Unpack[t.ScoreBoardsOptions]) -> list[tuple[int, int]]:
        """The count and the score of each board, on every core."""
        texts = [board if isinstance(board, str) else json.dumps(board) for board in boards]
        return self._ask_many(_as_json("score_boards", options), texts)

    def batch_check(
        self, answers: Iterable[Mapping[str, object]], **options: Unpack[t.BatchCheckOptions]
    ) -> list[t.Verdict]:
        """The verdict on each {"from", "to", "ladder"} or {"board", "words"}."""
        return list(self._ask(_as_json("batch_check", options, answers=answers)))

    def play_ladder(
        self, start: str | None = None, end: str | None = None, **options: Unpack[t.PlayLadderOptions]
    ) -> t.LadderGame | None:
        """A ladder game after the moves in `history`. Without both ends a puzzle is set."""
        return cast(t.LadderGame | None, self._ask(_as_json("play_ladder", {**options, "from": start}, to=end)))

    def play_grid(self, board: t.Board | None = None, **options: Unpack[t.PlayGridOptions]) -> t.GridGame | None:
        """A game, alone or against the computer, after the moves in `history`. With no board, dice are thrown."""
        return cast(t.GridGame | None, self._ask(_as_json("play_grid", options, board=board)))

    def read_board(self, board: t.Board, **options: Unpack[t.ReadBoardOptions]) -> t.BoardRead:
        """The tiles of a board, which is not solved."""
        return cast(t.BoardRead, self._ask(_as_json("read_board", options, board=board)))

    def grade_grid(self, board: t.Board, **options: Unpack[t.GradeGridOptions]) -> t.GridGrade:
        """How hard a board is."""
        return cast(t.GridGrade, self._ask(_as_json("grade_grid", options, board=board)))

    def named_games(self) -> list[t.NamedGame]:
        """Boggle and other well-known games. Give the "id" of one as the `game` of any method about boards."""
        return list(self._ask(_as_json("named_games", {})))

    def themes(self) -> list[t.ThemeEntry]:
        """The named themes. Give one as the `theme` of `generate_ladder`, `generate_grid` or `words`."""
        return list(self._ask(_as_json("themes", {})))

    def words(self, **options: Unpack[t.WordsOptions]) -> list[t.WordEntry]:
        """The words of the list, with their tiers."""
        return list(self._ask(_as_json("words", options)))

    def define(self, words: t.Words, **options: Unpack[t.DefineOptions]) -> list[t.Definition]:
        """Up to three meanings of each word, the best known first. Your own `meanings` come before the rest."""
        return list(self._ask(_as_json("define", options, words=words)))

    def suggest(self, word: str, **options: Unpack[t.SuggestOptions]) -> list[str]:
        """A few near spellings, the likeliest first."""
        return list(self._ask(_as_json("suggest", options, word=word)))

    def info(self) -> t.Summary:
        """A description of the index."""
        return cast(t.Summary, self._ask(_as_json("info", {})))

    def draw(
        self, command: str, format: Literal["svg", "dot", "html"], *, title: str | None = None, **request: object
    ) -> str:
        """The picture or the worksheet of a command, as in draw("generate_ladder", "html", letters=4, puzzles=12)."""
        ends = {"from": request.pop("start", None), "to": request.pop("end", request.pop("to", None))}
        text, notices = self._native.draw(
            _as_json(command, request, **ends), json.dumps({"format": format, "title": title})
        )
        _warn(notices, 3)
        return text

    def _ask(self, request: str) -> Any:
        answer, notices = self._native.ask(request, None)
        _warn(notices, 4)
        return answer

    def _ask_many(self, request: str, puzzles: list[Any]) -> list[Any]:
        # Answers hold no cycles, and looking for some among millions of new objects would take most of the time.
        was_collecting = gc.isenabled()
        gc.disable()
        try:
            answer, notices = self._native.ask(request, puzzles)
        finally:
            if was_collecting:
                gc.enable()
        _warn(notices, 4)
        return cast(list[Any], answer)

/** The timed board that is being played: its rules, its clock and its moves. */

import type { GridGame, Move, NamedGame, CheckGridOptions } from "../../package/index.js";
import { NAMED_GAMES } from "../engine/constants.js";
import type { RemoteEngine } from "../engine/protocol.js";
import { listInUse } from "../lists/current.js";
import { inRows } from "../parts/tiles.js";
import { queries } from "../state/address.js";
import { Settings } from "../state/settings.js";
import { save, type Saved, saved } from "./saved.js";

export const settings = new Settings("round", {
  game: ["boggle", "big_boggle", "word_hunt"],
  rival: ["alone", "easy", "medium", "hard"],
  /** It is empty until the dice are thrown. */
  tiles: "",
  /** The score of the friend who sent the link. */
  beat: "",
});

export function namedGame(): NamedGame {
  return NAMED_GAMES[settings.values.game];
}

export function rules(): CheckGridOptions {
  return { game: namedGame().id, clean: true };
}

/** A message may put a full stop after a link, so only the letters count. */
export function tiles(): string[] {
  return settings.values.tiles.match(/[\p{L}\p{M}]+/gu) ?? [];
}

export function scoreToBeat(): number | undefined {
  return parseInt(settings.values.beat) || undefined;
}

export function isCutShort(): boolean {
  const [rows, columns] = namedGame().size;
  return (settings.values.tiles || settings.values.beat) !== "" && tiles().length !== rows * columns;
}

export function rows(): string[][] {
  return inRows(tiles(), namedGame().size[1]);
}

export function roundName(): string {
  return `${settings.values.game}-${settings.values.rival}-${tiles().join()}`;
}

/** The query of the round that was begun last, while its clock is running. */
export function runningRound(): string | undefined {
  const query = saved("latest", "round")?.query;
  const { game, rival, tiles } = Object.fromEntries(new URLSearchParams(query));
  const round = saved("round", `${game}-${rival}-${tiles}`);
  return round && !round.history.includes("quit") && Date.now() < round.endsAt ? query : undefined;
}

export function savedRound(): Saved<"round"> | undefined {
  return saved("round", roundName());
}

/** Throws the dice, unless a link has brought a board, and starts the clock. */
export async function begin(engine: RemoteEngine): Promise<void> {
  const { size, seconds } = namedGame();
  const dice = listInUse.value ? undefined : size[0] === 5 ? "big" : "standard";
  const game = await engine.playGrid({ ...rules(), ...(settings.values.tiles ? { board: rows() } : { size, dice }) });
  if (!game) return;
  settings.settle({ tiles: game.rows.flat().join() });
  save("round", roundName(), { history: [], endsAt: Date.now() + 1000 * (seconds ?? 180), beat: scoreToBeat() });
  save("latest", "round", { query: queries.value.round ?? "" });
}

/** A move that comes after the time is up ends the round instead. */
export function make(move: Move): void {
  const round = savedRound();
  if (!round || round.history.includes("quit")) return;
  save("round", roundName(), { ...round, history: [...round.history, Date.now() < round.endsAt ? move : "quit"] });
}

export function replay(engine: RemoteEngine, history: Move[]): Promise<GridGame | null> {
  const { rival } = settings.values;
  return engine.playGrid({
    ...rules(),
    board: rows(),
    history,
    ...(rival === "alone" ? { solo: true } : { strength: rival }),
  });
}

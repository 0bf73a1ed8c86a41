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

export function rows(): string[][] {
  const tiles = settings.values.tiles.split(",");
  return inRows(tiles, Math.max(1, Math.round(Math.sqrt(tiles.length))));
}

export function roundName(): string {
  const { game, rival, tiles } = settings.values;
  return `${game}-${rival}-${tiles}`;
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
  save("round", roundName(), { history: [], endsAt: Date.now() + 1000 * (seconds ?? 180) });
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

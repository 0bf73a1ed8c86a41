/** What the engine told the build, so that the page can be drawn before the engine has started. */

import constants from "../../built/full/constants.json" with { type: "json" };
import type { GameId, NamedGame } from "../../package/index.js";

export const LANGUAGES: { code: string; name: string }[] = constants.languages;

export const NAMED_GAMES = Object.fromEntries(constants.games.map((game) => [game.id, game])) as Record<
  GameId,
  NamedGame
>;

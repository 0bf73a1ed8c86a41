/** The end of a round: the score, and the words that were found and missed. */

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Found, GridGame } from "../../package/index.js";
import { listTag } from "../lists/current.js";
import { Meaning } from "../parts/meaning.js";
import { spokenCell, Tiles } from "../parts/tiles.js";
import { counted } from "../parts/wording.js";
import { linkTo, Share, takeFocus } from "./frame.js";
import { namedGame, savedRound, settings, tiles } from "./rounds.js";
import { save, saved } from "./saved.js";

function verdict({ scores: { person, computer }, played, winner }: GridGame): string {
  const { rival } = settings.values;
  if (rival !== "alone") {
    const outcome = winner === "person" ? "You win!" : winner ? "The computer wins." : "It is a draw.";
    return `You ${person}, computer ${computer}. ${outcome}`;
  }
  const beat = savedRound()?.beat ?? 0;
  const against = person > beat ? "You beat" : person === beat ? "You match" : "That is short of";
  const challenge = beat ? ` ${against} your friend's ${beat}.` : "";
  return `${counted(played.length, "word")}, ${counted(person, "point")}.${challenge}`;
}

export function Review({ game }: { game: GridGame }): VNode {
  const [shown, setShown] = useState<Found | undefined>(game.missed[0]);
  const { game: id, rival } = settings.values;
  const score = rival === "alone" ? game.scores.person : 0;
  const best = Math.max(score, saved("best", id)?.score ?? 0);
  useEffect(() => save("best", id, { score: best }), [id, best]);

  const group = (heading: string, words: Found[]) =>
    words.length > 0 && (
      <>
        <li class="whole">
          {heading} ({words.length})
        </li>
        {words.map((found) => (
          <li key={found.word}>
            <button aria-current={found.word === shown?.word} onClick={() => setShown(found)}>
              {found.word} <small>{found.score}</small>
            </button>
          </li>
        ))}
      </>
    );
  const playedBy = (player: string) => game.played.filter((played) => played.player === player);
  // The tiles come last and have no commas, so a link that a chat program has cut is seen to be.
  const link = linkTo("round", {
    game: id,
    beat: score ? String(score) : "",
    list: listTag.value,
    tiles: tiles().join("-"),
  });
  const challenge =
    link ?? `${game.rows.map((row) => `\n${row.join(" ").toUpperCase()}`).join("")}\nI scored ${game.scores.person}.`;
  return (
    <div class="stack ending">
      <h2 ref={takeFocus} tabIndex={-1}>
        {verdict(game)} {score > 0 && (score === best ? "Your best so far!" : `Your best is ${best}.`)}
      </h2>
      <div class="row">
        <button onClick={() => settings.change({ tiles: "", beat: "" })}>Play another</button>
        <Share label="Challenge a friend" text={`Try this ${namedGame().name} board: ${challenge}`} />
      </div>
      <div class="shown">
        <div class="sideways">
          <Tiles
            columns={game.rows.length}
            tiles={game.rows.flat().map((letters) => ({ letters }))}
            path={shown?.path}
          />
        </div>
        <p class="spoken" role="status">
          {shown?.path.map(spokenCell).join("; ")}
        </p>
        <Meaning word={shown?.word} />
      </div>
      <ul class="words">
        {group("Your words", playedBy("person"))}
        {group("Common words missed", game.missed)}
        {group("The computer's words", playedBy("computer"))}
      </ul>
    </div>
  );
}

/** The frame around the screens. */

import type { FunctionComponent, VNode } from "preact";
import "./style.css";
import { BoardScreen } from "./board/screen.js";
import { activity, breakdown, stop } from "./engine/client.js";
import { LadderScreen } from "./ladder/screen.js";
import { missingList } from "./lists/choosing.js";
import { ownList } from "./lists/current.js";
import { ListNeeded } from "./lists/needed.js";
import { ListPanel } from "./lists/panel.js";
import { PlayLadderScreen } from "./play/ladder.js";
import { RoundScreen, RunningRound } from "./play/round.js";
import { addressOf, screenName } from "./state/address.js";
import { WatchScreen } from "./watch/screen.js";
import { WorksheetScreen } from "./worksheet/screen.js";

interface Screen {
  /** What addresses call it. */
  name: string;
  /** Screens with the same title share a tab, which leads to the one that was shown last. */
  title: string;
  View: FunctionComponent;
}

const SCREENS: [Screen, ...Screen[]] = [
  { name: "board", title: "Board", View: BoardScreen },
  { name: "ladder", title: "Ladder", View: LadderScreen },
  { name: "worksheet", title: "Worksheet", View: WorksheetScreen },
  { name: "watch", title: "Watch", View: WatchScreen },
  { name: "play", title: "Play", View: PlayLadderScreen },
  { name: "round", title: "Play", View: RoundScreen },
];

/** The screen that each tab leads to. */
const tabs = new Map<string, string>();
for (const { name, title } of SCREENS) tabs.set(title, tabs.get(title) ?? name);

function Activity(): VNode {
  return (
    <div role="status">
      {activity.value === "loading" && <p class="activity">Loading the words…</p>}
      {activity.value === "searching" && (
        <p class="activity">
          Working… <button onClick={stop}>Stop</button>
        </p>
      )}
    </div>
  );
}

function Content({ screen }: { screen: Screen }): VNode {
  const needed = missingList();
  if (!breakdown.value) return needed === undefined ? <screen.View /> : <ListNeeded {...needed} />;
  return (
    <div class="messages" role="alert">
      <p class="error">The page could not start: {breakdown.value}.</p>
      <p>
        It needs WebAssembly to be turned on.
        {ownList.value && " If your word list is too large for this device, forget it under Word list and reload."}
      </p>
    </div>
  );
}

export function App(): VNode {
  const current = SCREENS.find(({ name }) => name === screenName.value) ?? SCREENS[0];
  tabs.set(current.title, current.name);
  return (
    <>
      <header>
        <h1>
          word<span>path</span>
        </h1>
        <nav aria-label="Screens">
          {[...tabs].map(([title, name]) => (
            <a key={name} href={addressOf(name)} aria-current={title === current.title ? "page" : undefined}>
              {title}
            </a>
          ))}
        </nav>
      </header>
      <main class={`${current.name}-screen`} aria-label={current.title}>
        <RunningRound />
        <Content screen={current} />
      </main>
      <Activity />
      <aside aria-label="Word list">
        <ListPanel />
      </aside>
    </>
  );
}

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Key } from "selenium-webdriver";
import { load } from "../../../../target/npm/package/index.js";
import { DESKTOP, inEachBrowser } from "./support/visit.js";

const VERSION_1 = JSON.parse(readFileSync(new URL("fixtures/games-1.json", import.meta.url), "utf8"));
const engine = await load();
const dayBefore = (days) => new Date(Date.now() - days * 86_400_000).toLocaleDateString("sv");
const ROUND = "#round?game=boggle&tiles=p,e,r,s,l,a,t,g,s,i,n,e,t,e,r,s";

const store = (page, key, record) =>
  page.run((key, text) => localStorage.setItem(`wordpath/built-in/${key}`, text), key, JSON.stringify(record));

/** The goal is a rung from the start, but it stands after the field. */
const reaches = (page, word) => page.find(`li:not(.step ~ li) .rung[aria-label=${word}]`);

async function climb(page, word) {
  await page.type(word, Key.ENTER);
  await reaches(page, word);
}

inEachBrowser((visit) => {
  visit(
    "daily: it is the engine's, is played by keyboard, outlasts a reload, and adds to the streak",
    "#play",
    async (page) => {
      const [{ ladder, steps }] = engine.generateLadder({ daily: dayBefore(0) });
      // These records are of version 1. One day was won on the day, and the one before it only later.
      const won = { version: 1, from: "cat", to: "cot", history: [{ word: "cot" }], begunOn: dayBefore(1), won: true };
      for (const days of [1, 2]) await store(page, `ladder/${dayBefore(days)}`, won);
      await page.sees(`Par is ${steps} steps`);
      await page.type("zzzz", Key.ENTER);
      await page.sees("ZZZZ is not in our word list.");
      await climb(page, ladder[1]);
      await page.reload();
      await page.sees("1 step so far");
      for (const word of ladder.slice(2)) await climb(page, word);
      await page.sees(new RegExp(`Solved in ${steps} steps: on par.*streak is 2 days`, "s"));
      await page.run(() => void Object.defineProperty(navigator, "share", { value: async () => undefined }));
      await page.type(Key.TAB, Key.ENTER);
      await page.sees("🟩", ".shared");
      const [shared] = await page.texts(".shared");
      assert.equal(shared, `wordpath ladder, ${dayBefore(0)}\n${"🟩".repeat(steps)} ${steps} steps, on par`);
      await page.press("The day before");
      await page.sees("Solved in 1 step");
    },
    { device: DESKTOP },
  );

  visit("hints: a clue comes before the word, and they lead to the goal", "#play?day=2026-01-05", async (page) => {
    await page.sees("Par is");
    const [first] = await page.texts(".rung");
    while (!(await page.texts(".ending")).length) {
      await page.press("Hint");
      await page.sees(/Change letter \d: /);
      await page.press("Show the word");
      await page.sees(/Try [A-Z]+/);
      assert.ok(await page.isInView(".word-form input"));
      const word = /Try ([A-Z]+)/.exec(await page.texts(".step p"))[1].toLowerCase();
      await page.tap(".word-form input");
      await page.compose(word.slice(0, 2), word);
      await page.press("Enter");
      await reaches(page, word);
    }
    await page.sees(/on par, with \d+ hints/);
    await page.press(first);
    await page.sees(`${first}: `, ".meaning");
  });

  visit("child: the clue is given, and a step can be undone or the game given up", "#play", async (page) => {
    await page.choose("Puzzle", "For a child");
    await page.sees(/Change letter \d: /);
    await page.press("Show the word");
    await page.sees(/Try [A-Z]+/);
    await page.tap(".word-form input");
    await climb(page, /Try ([A-Z]+)/.exec(await page.texts(".step p"))[1].toLowerCase());
    await page.press("Undo");
    await page.until(() => document.querySelectorAll(".rung").length === 2);
    await page.press("Give up");
    await page.press("Sure?");
    await page.sees("One short way");
    await page.press("New");
    await page.control("Give up");
  });

  const ends = (day) => engine.generateLadder({ daily: day })[0];
  visit("midnight: the ladder in hand stays, and counts", "#play", async (page) => {
    await page.setClock("2027-03-01T14:58Z", 9);
    const { from, ladder, theme } = ends("2027-03-01");
    await page.sees(new RegExp(`From ${from}.*Theme: ${theme}`, "i"));
    await page.tap(".word-form input");
    await climb(page, ladder[1]);
    await page.setClock("2027-03-01T15:01Z", 9);
    await page.sees(new RegExp(`Yesterday.*Theme: ${theme}`, "s"));
    for (const word of ladder.slice(2)) await climb(page, word);
    await page.sees("Your streak is 1 day.");
    await page.press("Play today's ladder");
    await page.sees(new RegExp(`Today.*From ${ends("2027-03-02").from}`, "is"));
  });

  visit(
    "stored games: version 1 opens whole, and a ladder from a friend who was ahead counts",
    "#ladder",
    async (page) => {
      for (const [key, record] of Object.entries(VERSION_1)) await store(page, key, record);
      await page.setClock("2026-06-03T20:00Z", -8);
      await page.press("Play");
      await page.sees(/From COLD to WARM.*1 step so far.*Streak: 2 days/s);
      await page.run((address) => (location.hash = address), ROUND);
      await page.sees("1 word, 1 point. Your best is 8.");
    },
  );

  visit("double tap: it is one tap, and the question lapses", "#play?day=2026-01-05", async (page) => {
    await page.doubleTap("Hint");
    await page.sees(/Change letter \d: /);
    await page.doubleTap("Give up");
    await page.sees("Sure?");
    await page.control("Give up");
    await page.control("Show the word");
  });

  visit(
    "challenge: its link may gain a full stop or lose its end, and Back has a way back",
    "#ladder",
    async (page) => {
      await page.run(() => (location.hash = "#round?game=boggle&beat=8&tiles=p-e-r-s-l-a-t-g-s-i-n-e"));
      await page.sees("cut short");
      await page.control("Play a new board instead");
      await page.run(() => (location.hash += "-t-e-r-s."));
      await page.sees("The score to beat is 8.");
      await page.press("Start");
      await page.find(".playing");
      await page.back();
      await page.press("Back to the round");
      await page.find(".playing");
    },
  );

  visit("no storage: a browser that refuses it still plays", "#play?kind=practice&seed=1", async (page) => {
    await page.run(() => (Storage.prototype.setItem = Storage.prototype.getItem = () => JSON.parse("")));
    await page.press("Hint");
    await page.sees(/Change letter.*This browser stores nothing/s);
  });

  visit("round: it is played by swiping, and ends with the words missed", `${ROUND}&beat=2`, async (page) => {
    await page.sees("The score to beat is 2.");
    assert.deepEqual(await page.texts(".tile"), []);
    await page.press("Start");
    for (const part of [".swiping", "[role=timer]", ".word-form input"]) assert.ok(await page.isInView(part), part);
    // P, A and N lie on a diagonal, and the stroke must not catch the tiles beside it.
    await page.swipe([0, 5, 10], () => page.sees("PAN +1", ".is-word .spelling"));
    await page.sees("PAN +1.", ".told");
    await page.swipe([12, 8, 4, 0], () => page.sees("TSLP", ".playing:not(.is-word) .spelling"));
    await page.sees("TSLP is not in our word list.");
    assert.equal(await page.run(() => scrollY), 0);
    await page.swipe([0, 4, 5, 9, 5, 10]);
    await page.sees("PLAN +1.", ".told");
    for (const place of [2, 5, 6, 6]) await page.swipe([place]);
    await page.sees("RAT +1.", ".told");
    await page.press("End the round");
    await page.press("Sure?");
    await page.sees(/3 words, 3 points. You beat your friend's 2.*Common words missed/s);
    await page.press("plaster 5");
    await page.sees("plaster: ", ".meaning");
    assert.equal((await page.texts(".tile.used, .tile.first")).length, 7);
    await page.run(() => void Object.defineProperty(navigator, "share", { value: async () => undefined }));
    await page.press("Challenge a friend");
    await page.sees(/^Try this Boggle board: \nP E R S\n.*I scored 3\.$/s, ".shared");
  });

  visit(
    "rival: the computer answers typed words, and the clock runs on while the page is closed",
    "#round",
    async (page) => {
      await page.choose("Opponent", "Easy computer");
      await page.press("Start");
      await page.find(".playing");
      const tiles = await page.texts(".tile");
      const [{ word }] = engine.grid([0, 4, 8, 12].map((at) => tiles.slice(at, at + 4))).words;
      await page.type(word, Key.ENTER);
      await page.sees(new RegExp(`${word.toUpperCase()} \\+\\d+\\. (Computer: |The computer passes)`));
      const key = `round/boggle-easy-${tiles.join()}`;
      await store(page, key, { version: 1, history: [{ word }], endsAt: Date.now() + 50_000 });
      await page.open("#round");
      await page.sees(/^0:[1-5]\d$/, "[role=timer]");
      await store(page, key, { version: 1, history: [{ word }], endsAt: Date.now() + 2000 });
      await page.reload();
      await page.sees(/You \d+, computer \d+\..*Your words \(1\)/s);
      await page.press("Play another");
      await page.control("Start");
    },
    { device: DESKTOP },
  );
});

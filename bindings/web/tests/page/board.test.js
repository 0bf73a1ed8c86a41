import assert from "node:assert/strict";
import { Key } from "selenium-webdriver";
import { inEachBrowser, NARROW } from "./support/visit.js";

const RICH = "p,e,r,s,l,a,t,g,s,i,n,e,t,e,r,s";
const SMALL = "size=3x3&tiles=t,d,g,a,e,y,s,i,l";

inEachBrowser((visit) => {
  visit("board: the best words come first, with their paths, scores and meanings", "", async (page) => {
    await page.choose("Game", "Word Hunt");
    await page.tap(".tile");
    await page.type(RICH.replaceAll(",", ""));
    await page.sees(/PLASTERING.*3,000 points · 1 of \d+/s, ".swipe");
    for (const part of [".tiles [role=table] [role=row]:first-child .tile", ".swipe .main", ".meaning"]) {
      assert.ok(await page.isInView(part), part);
    }
    const scores = (await page.texts(".words small")).map(Number);
    assert.deepEqual(
      scores,
      scores.toSorted((a, b) => b - a),
    );
    await page.fill("Filter the answers", "plaster");
    await page.sees(/^PLASTER$/, ".swipe strong");
    await page.press("plaster 1800");
    await page.sees(/plaster: \w/, ".meaning");
    assert.equal((await page.texts(".tile.used, .tile.first")).length, 7);
  });

  visit("board: words can be ordered, and rare ones left out", `#board?${SMALL}&words=all`, async (page) => {
    await page.find(".words .rare");
    await page.choose("Words", "Common");
    await page.until(() => !document.querySelector(".words .rare"));
    await page.choose("Order", "A to Z");
    await page.sees("AIL", ".swipe strong");
    await page.tap(".swipe .main");
    await page.sees("ATE", ".swipe strong");
    await page.press("Ladder");
    await page.press("Board");
    await page.sees(/ATE.*2 of/s, ".swipe");
    await page.tap(".tile", 2);
    await page.type("r");
    await page.sees(/\bdry\b/, ".words");
    await page.sees(/^ATE$/, ".swipe strong");
  });

  visit(
    "board: offensive words are hidden unless asked for",
    "#board?size=2x2&tiles=s,h,i,t&words=all",
    async (page) => {
      await page.sees("this 1", ".words");
      assert.ok(!(await page.texts(".words button")).includes("shit 1"));
      await page.press("Show offensive words");
      await page.control("shit 1");
    },
  );

  visit(
    "board: a word search has only straight words",
    "#board?game=search&size=2x3&tiles=c,a,t,x,x,s",
    async (page) => {
      await page.sees("cat 3", ".words");
      assert.ok(!(await page.texts(".words button")).includes("cats 4"));
    },
  );

  visit("search: a pasted puzzle brings its list, and every word is ringed", "", async (page) => {
    await page.tap(".tile");
    await page.insert("Space\n\nM A R S X\nO X X U X\nO X X N X\nN O V A X\n\nMars  Moon\nSun   Milky Way");
    await page.sees(/Found 3 of 4.*Not in the grid: Milky Way/s);
    assert.equal((await page.texts(".tiles rect")).length, 3);
    await page.press("Moon");
    await page.until(() => document.querySelectorAll(".tile.used, .tile.first").length === 4);
    await page.fill("Words to find", "nova");
    await page.sees("Found 1 of 1");
  });

  for (const device of [
    { ...NARROW, name: "small", height: 480 },
    { ...NARROW, name: "landscape", width: 640, height: 340 },
  ]) {
    const steps = async (page) => {
      await page.press("Solve an example");
      await page.sees("11 points");
      await page.run(() => scrollTo(0, 0));
      assert.ok(await page.isInView(".swipe .main"));
    };
    visit("example: it is solved at a tap, with Next in view", "", steps, { device, only: ["chromium", "firefox"] });
  }

  visit(
    "values: they are shown, and can be changed",
    "#board?game=values&size=2x2&tiles=qu,i,t,.&bonus=tw",
    async (page) => {
      await page.control("quit 39");
      assert.deepEqual(await page.texts(".tile .below"), ["11", "1", "1", "0"]);
      await page.press("Change the values and points");
      await page.fill("QU", "8");
      await page.control("quit 30");
      await page.tap(".values > .field input");
      await page.type(Key.END, ",0,0,7", Key.TAB);
      await page.control("quit 37");
      await page.press("Reset the values and points");
      await page.control("quit 39");
    },
  );

  visit("typing: a value that is being replaced outlasts a new answer", `#board?game=values&${SMALL}`, async (page) => {
    await page.find(".words");
    await page.press("Change the values and points");
    await page.fill("Y", "");
    await page.run(() => (location.hash = location.hash.replace("t,d,g", "z,d,g")));
    await page.control("Z");
    await page.type("7");
    assert.match(await page.address(), /values=y=7$/);
  });

  visit("hint: Squaredle counts its common words, less those found", `#board?game=squaredle&${SMALL}`, async (page) => {
    await page.sees(/17 words and \d+ bonus words/);
    await page.press("Hint only");
    await page.sees("17 words to find");
    assert.doesNotMatch((await page.texts("#app"))[0], /detail/);
    await page.fill("Words already found", "sail;tail. smile.");
    await page.sees(/on this board: smile\..*15 words to find/s);
    await page.tap(".tile");
    await page.type("b");
    assert.match(await page.address(), /tiles=b,d.*found=sail/);
    await page.press("Roll");
    await page.until(() => !location.hash.includes("found"));
  });

  const large = `size=7x7&bonus=,dl,tw&tiles=${RICH},${RICH},${RICH},qu`;
  visit("hint: its numbers leave the letters clear", `#board?game=values&hint=on&${large}`, async (page) => {
    await page.sees("words to find");
    const faults = await page.run(() =>
      [...document.querySelectorAll(".tile small")].filter((small) => {
        const [note, letters] = [small, small.parentNode.querySelector("b")].map((one) => one.getBoundingClientRect());
        return note.height < 9.5 || (note.bottom > letters.top + 1 && note.top < letters.bottom - 1);
      }),
    );
    assert.equal(faults.length, 0);
  });
});

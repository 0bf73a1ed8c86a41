import assert from "node:assert/strict";
import { Key } from "selenium-webdriver";
import { DESKTOP, inEachBrowser } from "./support/visit.js";

const FULL = "#board?tiles=p,e,r,s,l,a,t,g,s,i,n,e,t,e,r,s";

/** Waits for the tiles to be these, with a dash for an empty one. */
function shows(page, wanted) {
  const hasTiles = (wanted) => {
    const tiles = [...document.querySelectorAll(".tile b")].map((tile) => tile.textContent || "-");
    return tiles.join(" ").replace(/( -)+$/, "") === wanted;
  };
  return page.until(hasTiles, wanted);
}

inEachBrowser((visit) => {
  visit(
    "typing: an empty board takes any tile and any shape",
    "",
    async (page) => {
      await page.until(() => document.activeElement.localName === "textarea");
      await page.type("Th*_a+b 1c");
      await page.press("Join");
      await page.type("h");
      await page.press("Qu");
      await shows(page, "Th ? . ab ch Qu");
      await page.choose("Size", "Other…");
      await page.choose("Rows", "8");
      await page.choose("Columns", "6");
      await shows(page, "Th ? . ab - - ch Qu");
      assert.equal((await page.texts(".tile")).length, 48);
    },
    { device: DESKTOP },
  );

  visit("typing: composed text gives each letter once", "", async (page) => {
    await page.tap(".tile");
    await page.compose("a", "ab", "abc");
    await page.compose("ˆ", "ê");
    await page.compose("d", "dx", "d", "de");
    await shows(page, "a b c ê d e");
  });

  visit("typing: Backspace takes back what was just typed", FULL, async (page) => {
    await page.tap(".tile", 4);
    await page.type("k", Key.BACK_SPACE, "m");
    await shows(page, "p e r s m a t g s i n e t e r s");
    await page.tap(".tile", 1);
    await page.type(Key.BACK_SPACE, Key.BACK_SPACE);
    await shows(page, "- - r s m a t g s i n e t e r s");
  });

  visit("typing: a bonus lands on the last letter, and typing goes on", "#board?game=values", async (page) => {
    await page.tap(".tile");
    await page.type("pe");
    await page.press("3× word");
    await page.type("rs");
    await shows(page, "p e r s");
    assert.match(await page.address(), /bonus=,tw&/);
  });

  visit("undo: Clear, Roll, Size and a paste can be taken back", FULL, async (page) => {
    const paste = () => page.tap(".tile").then(() => page.insert("te/ax"));
    for (const act of [() => page.press("Clear"), () => page.press("Roll"), () => page.choose("Size", "3x3"), paste]) {
      await act();
      await page.until(() => document.querySelector("[role=table]").textContent !== "perslatgsineters");
      await page.press("Undo");
      await shows(page, "p e r s l a t g s i n e t e r s");
    }
  });

  for (const game of ["boggle", "hunt"]) {
    visit(`typing: qu is one tile of a full board in ${game}`, `#board?game=${game}`, async (page) => {
      await page.tap(".tile");
      await page.type("quitesranlodemiut");
      await shows(page, "qu i t e s r a n l o d e m i u t");
    });
  }

  visit("typing: a new board drops the old bonuses", `${FULL}&game=ruzzle&bonus=,,,,tw`, async (page) => {
    await page.tap(".tile");
    await page.type("a");
    await page.press("2× letter");
    await page.type("bc");
    await page.until(() => location.hash.includes("bonus=dl&"));
  });

  visit("paste: rows are read as the command line reads them", "", async (page) => {
    await page.tap(".tile");
    let tiles = [];
    for (const [text, row] of [
      ["Then", "t h e n"],
      ["Oatr", "o a t r"],
      ["e qu t a", "e qu t a"],
    ]) {
      await page.insert(text);
      await shows(page, (tiles = [...tiles, row]).join(" "));
    }
    await page.run(() => (location.hash = "#board?size=10x10"));
    await page.tap(".tile");
    await page.insert("tdg aey sil");
    await page.sees("DETAIL");
  });

  visit("paste: a row fills a row, and a board is read by the engine", FULL, async (page) => {
    await page.tap(".tile", 5);
    await page.insert("W X Y Z");
    await shows(page, "p e r s w x y z s i n e t e r s");
    await page.insert("abcde\nfghij\nklmno\npqrst\nuvwxy");
    await shows(page, [..."abcdefghijklmnopqrstuvwxy"].join(" ").replace("q", "qu"));
    await page.tap(".tile");
    await page.insert("TE AS\nRI NE\nSO LD");
    await page.sees(/tile/, ".editor .messages");
    await page.tap(".tile");
    await page.insert("abc/de");
    await page.sees("has 2 tiles", ".editor .error");
  });
});

import assert from "node:assert/strict";
import { DESKTOP, inEachBrowser } from "./support/visit.js";

/** Runs in the page. */
const sheetHas = (text) => document.querySelector(".sheet > div")?.shadowRoot?.lastChild.textContent.includes(text);

inEachBrowser((visit) => {
  visit("theme: one tap takes a size that works", "#worksheet", async (page) => {
    await page.choose("Kind", "Boards");
    await page.fill("Number", "2");
    await page.fill("Words to hide", "elephant, giraffe, monkey, zebra");
    await page.sees("were not found to fit on a 4x4 board");
    assert.ok(await page.run(() => document.querySelector("button.main").disabled));
    await page.tap(".error button");
    await page.until(sheetHas, "giraffe");
    await page.until(sheetHas, "common");
  });

  visit(
    "spelling: each word starts a ladder, with a child's clues",
    "#worksheet?words=basic&clues=on",
    async (page) => {
      await page.fill("Spelling list (optional): a ladder starts from each", "rain, cat");
      await page.choose("Steps", "3");
      await page.fill("Title", "<b>Week 1");
      await page.until(sheetHas, "<b>Week 1");
      const clues = await page.run(() => document.querySelector(".sheet > div").shadowRoot.querySelectorAll(".step p"));
      assert.ok(clues.length >= 6);
    },
  );

  visit("search: Print waits for the sheet of the latest words", "#worksheet", async (page) => {
    await page.choose("Kind", "Word search");
    await page.sees("Type or paste the words to hide");
    await page.fill("Words to hide", "moon, milky way");
    await page.until(sheetHas, "milky way");
    await page.run(() => {
      const sheet = document.querySelector(".sheet > div").shadowRoot;
      window.print = () => (document.documentElement.dataset.printed = sheet.lastChild.textContent);
    });
    await page.fill("Words to hide", "comet, star");
    await page.press("Print with key");
    assert.match(await page.until(() => document.documentElement.dataset.printed), /comet/);
  });

  visit(
    "spelling: words that start no ladder can be hidden, or have others stand in",
    "#worksheet?seed=1",
    async (page) => {
      await page.fill("Spelling list (optional): a ladder starts from each", "rain  because  Wednesday");
      await page.press("Fill the page with other ladders");
      await page.until(
        () => document.querySelector(".sheet > div")?.shadowRoot.querySelectorAll("main article").length === 3,
      );
      await page.back();
      await page.press("Hide those words in a word search");
      await page.until(sheetHas, "Wednesday");
    },
  );

  visit(
    "clues: twelve on a theme fit one page, even in a wide font",
    "#worksheet?kind=search&puzzles=1&clues=on&seed=1",
    async (page) => {
      await page.choose("For", "Children");
      await page.until(() => [...document.querySelectorAll("option")].some(({ text }) => text === "animals"));
      await page.choose("Theme", "animals");
      await page.until(sheetHas, "Word search: animals");
      const height = await page.run(() => {
        const sheet = document.querySelector(".sheet > div");
        sheet.style.zoom = 1;
        Object.assign(sheet.shadowRoot.lastChild.style, {
          fontFamily: "DejaVu Sans",
          letterSpacing: "0.3px",
          width: "180mm",
          padding: 0,
        });
        return sheet.shadowRoot.querySelector(".handout").offsetHeight;
      });
      // Letter is the shorter paper.
      assert.ok(height < ((279 - 2 * 14) / 25.4) * 96, `${height} pixels`);
      if (page.browser !== "webkit") assert.equal((await page.printed()).length, 2);
    },
  );

  visit("limits: a number out of range is named", "#worksheet?puzzles=-1", (page) =>
    page.sees("Number must be 1 to 200."),
  );

  // WebKit's driver cannot print.
  visit(
    "print: the browser's own Print gives the sheet and its key",
    "#worksheet?kind=ladder&puzzles=8&letters=4&difficulty=mixed&title=Monday&seed=1",
    async (page) => {
      await page.until(sheetHas, "Monday");
      const pages = await page.printed();
      assert.match(pages[0], /^\s*Name.*Date\s+Monday/);
      assert.match(pages.at(-1), /^\s*Monday: answers.*\b8\b/s);
      assert.doesNotMatch(pages.join(), /Difficulty|Credits|Word list/);
    },
    { device: DESKTOP, only: ["chromium", "firefox"] },
  );
});

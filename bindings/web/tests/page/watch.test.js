import assert from "node:assert/strict";
import { Key } from "selenium-webdriver";
import { DESKTOP, inEachBrowser, PHONE, PROJECTOR } from "./support/visit.js";

/** Runs in the page: steps to the end, and counts the frames in which something that is needed is out of view. */
async function framesOutOfView() {
  const step = [...document.querySelectorAll("button")].find((button) => button.textContent === "Step");
  const [story, stage] = [".story", ".stage"].map((part) => document.querySelector(part));
  const isWithin = (element, { top, bottom, left, right }) => {
    const box = element.getBoundingClientRect();
    return box.top >= top - 1 && box.bottom <= bottom + 1 && box.left >= left - 1 && box.right <= right + 1;
  };
  const screen = { top: 0, left: 0, bottom: innerHeight, right: innerWidth };
  const counts = { frames: 0, faulty: 0 };
  while (!story.textContent.startsWith("Done")) {
    step.click();
    await Promise.resolve().then().then();
    const word = document.querySelector(".focus") ?? stage;
    const isInView =
      isWithin(word, stage.getBoundingClientRect()) && [step, story, stage].every((part) => isWithin(part, screen));
    counts.frames++;
    counts.faulty += Number(!isInView || story.scrollHeight > story.clientHeight + 1);
  }
  return counts;
}

const playFast = async (page) => {
  await page.tap(".theatre .main");
  await (await page.find("[type=range]")).sendKeys(Key.END);
};

inEachBrowser((visit) => {
  for (const [device, address, pixels] of [
    [PHONE, "#watch", 13],
    [PHONE, "#watch?from=cold&to=warm&words=standard", 13],
    [PROJECTOR, "#watch", 28],
  ]) {
    const steps = async (page) => {
      await page.find(".graph svg");
      const { frames, faulty } = await page.run(framesOutOfView);
      assert.deepEqual([frames > 100, faulty], [true, 0]);
      assert.deepEqual(await page.texts(".word.met"), ["cold", "cord", "card", "ward", "warm"]);
      assert.ok(
        await page.run((pixels) => document.querySelector(".graph svg").getAttribute("font-size") >= pixels, pixels),
      );
    };
    visit(`bfs: the word, the sentence and the controls are always in view at ${address}`, address, steps, { device });
  }

  visit("bfs steps: they show the queues and what is passed over, and go back", "#watch", async (page) => {
    await page.sees("Two searches");
    for (let level = 0; level < 3; level++) await page.press("Next level");
    await page.sees(/The shorter one is less work, so the goal grows/);
    await page.sees(/^Goal's queue \(\d+\)\s+farm harm/, ".queue.goal");
    await page.press("Step");
    await page.sees(/^Goal's queue \(\d+\)\s+harm/, ".queue.goal");
    while (!(await page.texts(".word.known")).length) await page.press("Step");
    await page.sees("is passed over");
    await page.press("Back");
    await page.until(() => !document.querySelector(".word.known"));
  });

  visit("play: it plays while loading, after typing, and after Done", "#watch?from=cat&to=dog", async (page) => {
    await playFast(page);
    await page.sees(/Done.*cat → .* → dog/);
    await page.fill("To", "pig");
    await page.tap(".theatre .main");
    await page.sees(/Done.*→ pig/);
    await (await page.find("[type=range]")).sendKeys(Key.HOME);
    await page.tap(".theatre .main");
    await page.control("Pause");
    await page.sees(/^(?!Done)/, ".story");
  });

  visit(
    "keys: they step wherever the focus is, and a wide graph ends with its ladder in view",
    "#watch?from=river&to=shore&words=all",
    async (page) => {
      await page.sees("Two searches");
      await page.type(Key.PAGE_DOWN);
      await page.sees("grows a level");
      await page.type(Key.ARROW_LEFT);
      await page.sees("Two searches");
      while (!(await page.texts(".story"))[0].startsWith("Done")) await page.press("Next level");
      for (const end of [".word.met", ".word.met:last-child"]) assert.ok(await page.isInView(end), end);
    },
    { device: DESKTOP },
  );

  visit("misspelt: it offers a spelling, and nothing to play", "#watch?to=wram", async (page) => {
    await page.control("warm");
    assert.deepEqual(await page.texts(".theatre"), []);
    await page.press("warm");
    await page.sees("Two searches");
  });

  visit("dead end: a frontier runs out", "#watch?from=opal&to=evil", async (page) => {
    await playFast(page);
    await page.sees("one side ran out");
    await page.press("Back");
    await page.sees("queue is empty");
  });

  visit("dfs: it steps to a word, and ends with the board's total", "#watch?kind=grid&board=tea/xls", async (page) => {
    await page.sees("The path grows");
    await page.press("Next word");
    await page.sees("TEA is a word.");
    await playFast(page);
    await page.sees(/Done: \d+ words/);
  });

  visit(
    "dfs cut: a recording that is cut short says so",
    "#watch?kind=grid&board=pe?s/latg/si?e/ters",
    async (page) => {
      await page.sees("only its beginning was recorded");
      await page.run(async () => {
        const skip = [...document.querySelectorAll("button")].find((button) => button.textContent === "Next word");
        while (!/Done|ends here/.test(document.querySelector(".story").textContent)) await skip.click();
      });
      await page.sees(/The recording ends here, after [\d,]+ words. The board has [\d,]+ words./);
    },
    { only: ["chromium"] },
  );
});

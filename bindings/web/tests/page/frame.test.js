import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { test } from "node:test";
import { FILE } from "./support/page.js";
import { inEachBrowser, NARROW } from "./support/visit.js";

const FRUIT = "strawberry,watermelon,pineapple,blackberry,grapefruit,tangerine,apricot,coconut";
const LONG_SEARCH = `#worksheet?kind=grid&size=8x8&puzzles=200&seed=1&theme=${FRUIT}`;

/** The threads of WebKit's workers, the oldest first. The page itself cannot tell whether one has ended. */
const workerThreads = () =>
  execFileSync("ps", ["-eLo", "tid,comm"], { encoding: "utf8" }).match(/\d+ WebCore: Worker/g) ?? [];

test("the page is under 4.8 MB", () => assert.ok(statSync(FILE).size < 4_800_000));

inEachBrowser((visit) => {
  visit(
    "frame: every tab is in view, even in large text",
    "",
    async (page) => {
      await page.run(() => (document.documentElement.style.fontSize = "24px"));
      for (const tab of await page.texts("header nav a")) {
        await page.press(tab);
        await page.settled();
        assert.ok(await page.isInView("nav a[aria-current]"), tab);
        assert.equal(await page.run(() => document.body.scrollWidth - document.body.clientWidth), 0, tab);
      }
    },
    { device: NARROW },
  );

  visit("frame: each screen keeps its state over a reload, and Back returns to the puzzle before", "", async (page) => {
    await page.run(() => (location.hash = "#board?size=2x2&tiles=t,e,a,x"));
    await page.press("Ladder");
    await page.fill("From", "cat");
    await page.reload();
    await page.press("Board");
    await page.sees("tea 1");
    await page.tap(".tile", 3);
    await page.type("m");
    await page.sees("meat 1");
    await page.back();
    await page.until(() => document.querySelector(".tiles").textContent === "teax");
  });

  visit("history: only a puzzle that was answered is a step", "#ladder", async (page) => {
    const isAnswered = (title) => page.until((title) => document.title === `${title} · wordpath`, title);
    await page.fill("From", "head");
    await page.fill("To", "tail");
    await isAnswered("head to tail");
    await page.fill("To", "foot");
    await isAnswered("head to foot");
    await page.fill("From", "cold");
    await isAnswered("cold to foot");
    await page.fill("To", "warm");
    await isAnswered("cold to warm");
    for (const title of ["head to foot", "head to tail"]) {
      await page.back();
      await isAnswered(title);
    }
    assert.equal(await (await page.control("To")).getDomAttribute("autocorrect"), "off");
  });

  visit("frame: loading is shown as loading, with nothing to stop", "#ladder?from=cold&to=warm", async (page) => {
    const shown = await page.until(() => document.querySelector(".activity, .ladder")?.textContent);
    assert.doesNotMatch(shown, /Stop/);
    await page.sees("Shortest: 4 steps");
  });

  visit("stop: the index is not built again, and the search can be", LONG_SEARCH, async (page) => {
    await page.control("Stop");
    await page.run(() => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (question) {
        document.documentElement.dataset.asked += ` ${question.kind}`;
        post.call(this, question);
      };
    });
    await page.press("Stop");
    await page.press("Try again");
    await page.control("Stop");
    assert.match(await page.run(() => document.documentElement.dataset.asked), /^undefined start open ask$/);
  });

  visit(
    "stop: the search does not run on unseen",
    LONG_SEARCH,
    async (page) => {
      await page.control("Stop");
      const searching = workerThreads().at(-1);
      assert.ok(searching);
      await page.press("Stop");
      await page.waits(() => !workerThreads().includes(searching), "the stopped worker has not ended");
    },
    { only: ["webkit"] },
  );

  visit("stale: an old answer is dimmed, and abandoned work stops", "#worksheet?seed=1", async (page) => {
    await page.find(".sheet");
    await page.run((address) => (location.hash = address), LONG_SEARCH);
    await page.control("Stop");
    await page.until(() => getComputedStyle(document.querySelector(".result")).opacity < 0.5);
    await page.run(() => (location.hash = "#ladder?from=cat&to=cot"));
    await page.sees("Shortest: 1 step");
  });

  visit("broken: a failed start gives its cause", LONG_SEARCH, async (page) => {
    await page.control("Stop");
    await page.run(() => (document.getElementById("engine").textContent = "{"));
    await page.press("Stop");
    await page.sees(/could not start.*SyntaxError/);
  });
});

// The page in Chromium, from disk. Screenshots go to target/web/screenshots.

import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

const PAGE = new URL("../../../target/web/index.html", import.meta.url);
const DEVICES = {
  phone: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, colorScheme: "light" },
  desktop: { viewport: { width: 1100, height: 720 }, colorScheme: "dark" },
};
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
after(() => browser.close());

for (const [device, options] of Object.entries(DEVICES)) {
  /** Opens an address and runs `steps`. The page must then be accessible, fit its width, and have sent nothing. */
  const visit = (name, address, steps) =>
    test(name, async () => {
      const page = await browser.newPage(options);
      const faults = [];
      page.setDefaultTimeout(20_000);
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("request", (request) => /^(file|blob|data|about):/.test(request.url()) || faults.push(request.url()));
      await page.goto(PAGE + address);
      await steps(page, (text) => page.getByText(text).locator("visible=true").first().waitFor());
      await page.screenshot({ path: fileURLToPath(new URL(`screenshots/${device}-${name.split(":")[0]}.png`, PAGE)) });
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
      assert.deepEqual([...faults, ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)], []);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), options.viewport.width);
      assert.doesNotMatch(await page.locator("main").innerText(), /--|`/);
      await page.close();
    });
  const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

  describe(device, () => {
    visit("board: typing gives words, which a reload keeps", "", async (page, sees) => {
      await page.keyboard.type("perslatgsineterx");
      await page.getByLabel("Row 4, column 4", { exact: true }).fill("s");
      await page.waitForURL(/t,e,r,s$/);
      await page.reload();
      await sees(/words, .* points/);
      const first = await page.locator(".swipe strong").innerText();
      await page.locator(".swipe .main").click();
      assert.notEqual(await page.locator(".swipe strong").innerText(), first);
      await page.getByRole("button", { name: /^plaster \d/ }).click();
      assert.equal(await page.locator(".tile.used").count(), 7);
    });

    visit("bonus: a pasted board takes special tiles", "#board?game=values", async (page, sees) => {
      await page
        .locator(".tile input")
        .first()
        .evaluate((tile) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text", "Qu I T\nA . E\nS ? D");
          tile.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        });
      await sees(/words, .* points/);
      await page.getByLabel("Row 1, column 1", { exact: true }).click();
      await press(page, "3× word");
      await page.getByRole("button", { name: "quit 39", exact: true }).click();
    });

    visit("hint: no word is spoiled", "#board?size=3x3&hint=on&tiles=t,d,g,a,e,y,s,i,l", async (page, sees) => {
      await sees("words to find");
      assert.doesNotMatch(await page.content().then((html) => html.split("<script>")[0]), /\bdetail\b/);
    });

    visit("ladder: a misspelling is put right", "#ladder?from=blakc&to=white", async (page, sees) => {
      await press(page, "black");
      await sees("Every shortest ladder");
      assert.ok((await page.locator(".ladder mark").count()) >= 6);
    });

    visit("text: the address cannot bring markup", "#ladder?from=<img src=x>&to=warm", async (page, sees) => {
      await sees('"<img src=x>" is not in');
      await page.getByLabel("From").first().fill("hot");
      await sees("tick “Add or remove letters”");
    });

    visit(
      "worksheet: it has a theme and a key",
      "#worksheet?kind=grid&size=5x5&theme=moon,comet&puzzles=3&seed=1",
      async (page) => {
        assert.match(await page.frameLocator("iframe").locator("#answers").innerText(), /comet/i);
      },
    );

    visit(
      "stop: a long search leaves the page in use",
      "#worksheet?kind=grid&size=8x8&puzzles=200&theme=strawberry,watermelon,pineapple,blackberry,grapefruit,tangerine,apricot,coconut",
      async (page, sees) => {
        await press(page, "Stop");
        await sees("Stopped.");
        await page.evaluate(() => (location.hash = "#worksheet?seed=1"));
        await page.frameLocator("iframe").locator("#answers").waitFor();
      },
    );

    visit("bfs: it runs to its ladder", "#watch", async (page, sees) => {
      await sees("Two searches");
      await press(page, "Step");
      await sees("The start is cold.");
      await page.getByLabel("Speed").fill("9");
      await press(page, "Play");
      await sees("cold → cord");
    });

    visit("dfs: it steps", "#watch?kind=grid&board=tea/xls", async (page, sees) => {
      await sees("The path grows");
      for (let step = 0; step < 4; step++) await press(page, "Step");
      await sees("TEA is a word.");
    });

    visit("list: one's own takes the place of the built-in", "#ladder?from=кот&to=кит", async (page, sees) => {
      const choose = (text) =>
        page
          .locator("[type=file]")
          .setInputFiles({ name: "<b>.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
      await choose("\0\0\0\x01");
      await page.locator("#list .error").waitFor();
      await choose("кот\nкит\n");
      await sees("<b>.txt, 2 words");
      await sees("1 step");
    });
  });
}

// Runs a file's tests in each browser, on the page as it is opened from disk.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import axe from "axe-core";
import { BROWSERS, launch } from "./browsers.js";
import { Page } from "./page.js";

export const NARROW = { name: "narrow", width: 320, height: 640, isPhone: true };
export const PHONE = { name: "phone", width: 360, height: 720, isPhone: true };
export const DESKTOP = { name: "desktop", width: 1100, height: 720, isDark: true };
export const PROJECTOR = { name: "projector", width: 1920, height: 1080 };

/** What holds after every test: no error, no sideways scrolling, none of the engine's jargon, and no barrier. */
async function assertSound(page) {
  assert.equal(await page.run(() => document.documentElement.dataset.faults ?? ""), "");
  assert.equal(await page.run(() => document.documentElement.scrollWidth - document.documentElement.clientWidth), 0);
  assert.doesNotMatch(await page.run(() => document.getElementById("app").innerText), /--|`|usize|\b1 steps/);
  if (page.browser !== "chromium") return;
  await page.run(axe.source);
  // A worksheet is a document of its own, and a stale answer is faint on purpose.
  const { violations } = await page.run(() => window.axe.run({ exclude: [".sheet", '[aria-busy="true"]'] }));
  const barriers = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  assert.deepEqual(barriers, []);
}

/**
 * `define` is given `visit(title, address, steps, { device, only })`, which makes a test. `only` names the browsers
 * whose drivers can do its steps. The words of the title before its colon name the screenshot that it leaves.
 */
export function inEachBrowser(define) {
  for (const name of BROWSERS) {
    describe(name, () => {
      let browser;
      before(async () => (browser = await launch(name)));
      after(() => browser?.quit());
      define((title, address, steps, { device = PHONE, only = BROWSERS } = {}) => {
        if (!only.includes(name)) return;
        test(`${title} (${device.name})`, async () => {
          const page = new Page(browser);
          await browser.resize(device);
          await page.open(address);
          try {
            await steps(page);
            await assertSound(page);
          } finally {
            await page.screenshot(`${title.split(":")[0].replaceAll(" ", "-")}-${device.name}-${name}`);
            await page.run(() => localStorage.clear());
            await page.storeList(undefined);
          }
        });
      });
    });
  }
}

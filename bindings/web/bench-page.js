// Times each page that is named, from opening a link to seeing its board's words, in a Chromium that is slowed four
// times as a phone's is. `node bench-page.js OLD.html NEW.html` compares two builds, taking turns.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { Builder } from "selenium-webdriver";
import chrome from "selenium-webdriver/chrome.js";

const LINK = "#board?size=4x4&game=hunt&tiles=p,e,r,s,l,a,t,g,s,i,n,e,t,e,r,s";
const ROUNDS = 9;
const STOPWATCH = `window.answered = new Promise((resolve) => {
  const check = () => document.querySelector(".swipe strong") && resolve(performance.now());
  new MutationObserver(check).observe(document, { childList: true, subtree: true });
})`;

const server = spawn("chromedriver", ["--port=0"], { detached: true, stdio: ["ignore", "pipe", "ignore"] });
const group = -Number(server.pid);
let port;
for await (const line of createInterface(server.stdout)) {
  if ((port = /successfully on port (\d+)/.exec(line)?.[1])) break;
}
const options = new chrome.Options();
options.addArguments("--headless", "--no-sandbox", "--disable-dev-shm-usage");
const builder = new Builder().usingServer(`http://localhost:${port}`).withCapabilities(options);
const driver = /** @type {chrome.Driver} */ (await builder.build());
await driver.sendDevToolsCommand("Page.addScriptToEvaluateOnNewDocument", { source: STOPWATCH });

/**
 * Lets the whole browser run a quarter of the time. Its own throttling would not slow the worker, which does the work.
 * @type {<T>(work: Promise<T>) => Promise<T>}
 */
async function slowly(work) {
  let isDone = false;
  void work.finally(() => (isDone = true));
  while (!isDone) {
    const began = performance.now();
    await sleep(5);
    process.kill(group, "SIGSTOP");
    await sleep(3 * (performance.now() - began));
    process.kill(group, "SIGCONT");
  }
  return work;
}

const pages = process.argv.slice(2).map((file) => ({ file, times: /** @type {number[]} */ ([]) }));
for (let round = 0; round < ROUNDS; round++) {
  for (const { file, times } of pages) {
    await driver.get("about:blank");
    await sleep(1000);
    const opened = driver.get(pathToFileURL(file) + LINK);
    times.push(Number(await slowly(opened.then(() => driver.executeScript("return window.answered")))));
  }
}
await driver.quit();
process.kill(group);
for (const { file, times } of pages) {
  console.log(`${file}: median ${times.sort((a, b) => a - b)[ROUNDS >> 1]?.toFixed(0)} ms`);
}

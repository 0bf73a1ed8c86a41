// What a user can do with the page and see on it. Controls are found by their words, and everything waits a while.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { By, Key } from "selenium-webdriver";

export const FILE = new URL("../../../../../target/web/index.html", import.meta.url);
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 30_000);

/** Runs in the browser: the first visible control whose label or text is `name`. */
function controlNamed(name) {
  const squeezed = (text) => text?.replace(/\s+/g, " ").trim();
  const ownText = (label) => [...label.childNodes].map((node) => (node.nodeType === 3 ? node.data : "")).join("");
  const namesOf = (control) => [control.ariaLabel, control.innerText, ...[...(control.labels ?? [])].map(ownText)];
  return [...document.querySelectorAll("a, button, input, select, summary, textarea")].find(
    (control) =>
      control.checkVisibility() &&
      !control.disabled &&
      control.ariaDisabled !== "true" &&
      namesOf(control).map(squeezed).includes(name),
  );
}

export class Page {
  constructor(browser) {
    this.browser = browser.name;
    this.driver = browser.driver;
  }

  /** Runs a function in the page. */
  run(script, ...parameters) {
    return this.driver.executeScript(script, ...parameters);
  }

  /** Waits until a function gives something true, and returns that. */
  waits(condition, failure) {
    return this.driver.wait(condition, PATIENCE_MS, failure, 40);
  }

  /** Waits until a function that runs in the page gives something true, and returns that. */
  until(script, ...parameters) {
    const failure = `waited in vain for ${script.name || script} ${parameters.join(", ")}`;
    return this.waits(() => this.run(script, ...parameters), failure);
  }

  async open(address = "") {
    await this.driver.get("about:blank");
    await this.driver.get(FILE + address);
    await this.#listenForErrors();
  }

  async reload() {
    await this.driver.navigate().refresh();
    await this.#listenForErrors();
  }

  back() {
    return this.run(() => history.back());
  }

  address() {
    return this.run(() => decodeURIComponent(location.hash));
  }

  find(selector) {
    return this.until((selector) => document.querySelector(selector), selector);
  }

  /** The text of each element that matches, as it is now. */
  texts(selector) {
    return this.run((selector) => [...document.querySelectorAll(selector)].map((one) => one.textContent), selector);
  }

  /** Waits for some text or a pattern to be shown. */
  async sees(wanted, selector = "#app") {
    let text = "";
    const isShown = async () => {
      text = await this.run((selector) => document.querySelector(selector)?.innerText ?? "", selector);
      return typeof wanted === "string" ? text.includes(wanted) : wanted.test(text);
    };
    await this.waits(isShown, () => `did not see ${wanted} in: ${text.slice(0, 600)}`);
  }

  /** Waits until no answer is out of date. */
  settled() {
    return this.until(() => !document.querySelector('[aria-busy="true"]'));
  }

  control(name) {
    return this.until(controlNamed, name);
  }

  async press(name) {
    await (await this.control(name)).click();
  }

  /** Two presses of one button, as fast as a finger makes them. */
  async doubleTap(name) {
    const origin = await this.control(name);
    await this.run((element) => element.scrollIntoView({ block: "nearest" }), origin);
    await this.run((button) => (button.click(), setTimeout(() => button.click(), 120)), origin);
    await this.driver.sleep(300);
  }

  /** Sets the page's clock, and the hours by which its time zone is ahead of Greenwich, and wakes it. */
  setClock(time, hoursAhead = 0) {
    const set = (time, hoursAhead) => {
      const script = document.createElement("script");
      script.textContent = `
        window.Date = class extends Date {
          constructor(...given) { super(...(given.length ? given : [${time}])); }
          static now() { return ${time}; }
          getTimezoneOffset() { return ${-60 * hoursAhead}; }
        };
        document.dispatchEvent(new Event("visibilitychange"));`;
      document.head.append(script);
    };
    return this.run(set, Date.parse(time), hoursAhead);
  }

  /** Replaces the text of a field. */
  async fill(name, text) {
    await this.run((field) => (field.focus(), field.select()), await this.control(name));
    await this.type(Key.BACK_SPACE, text);
  }

  /** Picks from a menu. */
  async choose(name, label) {
    const menu = await this.control(name);
    await menu.findElement(By.xpath(`option[normalize-space() = ${JSON.stringify(label)}]`)).click();
  }

  /** Presses keys, wherever the focus is. */
  type(...keys) {
    const actions = this.driver.actions();
    return actions.sendKeys(...keys).perform();
  }

  /** Taps the middle of an element, or the `number`th that matches, whatever lies over it. */
  async tap(selector, number = 0) {
    const element = await this.until(
      (selector, number) => document.querySelectorAll(selector)[number],
      selector,
      number,
    );
    await this.run((element) => element.scrollIntoView({ block: "nearest" }), element);
    await this.driver.actions().move({ origin: element, duration: 0 }).click().perform();
  }

  /** Draws one stroke through some tiles, counted from 0. `midway` runs before the finger lifts. */
  async swipe(places, midway) {
    const middleOf = (place) => {
      const { x, y, width, height } = document.querySelectorAll(".tile")[place].getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    };
    const [first, ...rest] = await Promise.all(places.map((place) => this.run(middleOf, place)));
    if (this.browser === "chromium") {
      const touch = (type, ...touchPoints) =>
        this.driver.sendDevToolsCommand("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", first);
      for (const point of rest) await touch("touchMove", point);
      await midway?.();
      return touch("touchEnd");
    }
    // The other drivers have no touch screen, and use a mouse.
    const stroke = this.driver
      .actions()
      .move({ ...first, duration: 0 })
      .press();
    await rest.reduce((stroke, point) => stroke.move({ ...point, duration: 0 }), stroke).perform();
    await midway?.();
    await this.driver.actions().release().perform();
  }

  /** Puts text in the focused field at once, as a phone pastes: with no paste event. */
  insert(text) {
    return this.run((text) => document.execCommand("insertText", false, text), text);
  }

  /** Types as a phone's keyboard or a dead key does: each stage replaces the one before, and the last one stays. */
  async compose(...stages) {
    if (this.browser === "chromium") {
      for (const text of stages) {
        const caret = { selectionStart: text.length, selectionEnd: text.length };
        await this.driver.sendDevToolsCommand("Input.imeSetComposition", { text, ...caret });
      }
      return this.driver.sendDevToolsCommand("Input.insertText", { text: stages.at(-1) });
    }
    // The other drivers have no input method, so its events are made by hand.
    const before = await this.run(() => document.activeElement.value);
    const input = (value, data, isComposing) => {
      document.activeElement.value = value;
      document.activeElement.dispatchEvent(new InputEvent("input", { data, isComposing, bubbles: true }));
    };
    for (const text of stages) await this.run(input, before + text, text, true);
    await this.run(input, before + stages.at(-1), stages.at(-1), false);
  }

  /** Drops files, given as their texts by their names, on an element. Returns whether the page took them. */
  async drop(files, selector = "main") {
    const drop = (files, target) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
      return !target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    };
    return this.run(drop, files, await this.find(selector));
  }

  /** Puts a record where the page keeps the user's list. Its `bytes` are given as text. */
  storeList(record) {
    const store = (record) =>
      new Promise((resolve) => {
        const { list } = record?.source ?? {};
        if (list) list.bytes = list.bytes.map ? new Uint8Array(list.bytes) : new TextEncoder().encode(list.bytes);
        const opening = indexedDB.open("keyval-store");
        opening.onupgradeneeded = () => opening.result.createObjectStore("keyval");
        opening.onsuccess = () => {
          const change = opening.result.transaction("keyval", "readwrite");
          change.objectStore("keyval").put(record, "wordpath-list");
          change.oncomplete = () => resolve();
        };
      });
    return this.run(store, record ?? null);
  }

  /** The text of each page that the browser's own Print gives. */
  async printed() {
    const pdf = Buffer.from(await this.driver.printPage(), "base64");
    return execFileSync("pdftotext", ["-layout", "-", "-"], { input: pdf, encoding: "utf8" }).split("\f").slice(0, -1);
  }

  /** Whether all of an element is on the screen without scrolling, and nothing covers its middle. */
  async isInView(selector) {
    const isInView = (element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const isWithin = left >= -1 && top >= -1 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
      return isWithin && element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
    };
    return this.run(isInView, typeof selector === "string" ? await this.find(selector) : selector);
  }

  async screenshot(name) {
    mkdirSync(new URL("screenshots", FILE), { recursive: true });
    writeFileSync(new URL(`screenshots/${name}.png`, FILE), await this.driver.takeScreenshot(), "base64");
  }

  #listenForErrors() {
    return this.run(() => {
      const root = document.documentElement;
      const note = (fault) => (root.dataset.faults = `${root.dataset.faults ?? ""}${fault}\n`);
      addEventListener("error", (event) => note(event.message));
      addEventListener("unhandledrejection", (event) => note(event.reason));
      addEventListener("securitypolicyviolation", (event) => note(`it tried to reach ${event.blockedURI}`));
    });
  }
}

import assert from "node:assert/strict";
import { DESKTOP, inEachBrowser, NARROW } from "./support/visit.js";

inEachBrowser((visit) => {
  visit("ladder: a misspelling is put right, and a word gives its meaning", "#ladder", async (page) => {
    await page.fill("From", "blakc");
    await page.fill("To", "white");
    await page.press("black");
    await page.tap(".ladder button");
    await page.sees(/black: \w/, ".meaning");
    assert.ok(await page.isInView(".meaning"));
  });

  visit("ladder: it says why there is no second, common ladder", "#ladder?from=cold&to=warm", async (page) => {
    await page.sees("Every word on the way is a common one.");
    await page.run(() => (location.hash = "#ladder?from=winter&to=summer"));
    await page.sees("No ladder of common words joins these two.");
  });

  visit("ladder: a hint is clean and common", "#ladder?from=four&to=five&hint=on", async (page) => {
    await page.sees(/in common words. After four, try (foul|pour|sour|tour|hour|your)/);
    await page.run(() => (location.hash = "#ladder?from=suit&to=then&hint=on"));
    await page.sees(/After suit, try (?!shit)/);
  });

  visit(
    "no ladder: the cause is named, and a button is there only if it works",
    "#ladder?from=winter&to=summer&words=common",
    async (page) => {
      await page.press("Try all words");
      await page.sees("Shortest:");
      await page.run(() => (location.hash = "#ladder?from=opera&to=music&words=common"));
      await page.sees("No ladder joins these two");
      assert.deepEqual(await page.texts(".result button"), []);
      await page.run(() => (location.hash = "#ladder?from=dastard&to=custard"));
      await page.sees("has an offensive word");
    },
  );

  visit("spelling: words as long as the other end come first", "#ladder", async (page) => {
    for (const [pair, wanted] of [
      ["hed&to=tail", "head"],
      ["head&to=tal", "tail"],
      ["haed&to=tail", "head"],
    ]) {
      await page.open(`#ladder?from=${pair}`);
      await page.control(wanted);
    }
  });

  visit("meaning: a word with none has a link", "#ladder?from=a&to=b", async (page) => {
    await page.drop({ "own.txt": "zorp\nzorb\n" });
    await page.sees("own.txt, 2 words");
    await page.run(() => (location.hash = location.hash.replace(/^.*list=/, "#ladder?from=zorp&to=zorb&list=")));
    await page.tap(".ladder button");
    assert.match(await (await page.control("Look it up in Wiktionary")).getAttribute("href"), /wiki\/zorp#English$/);
  });

  visit("ladder: removals are marked", "#ladder?from=planet&to=at", async (page) => {
    await page.press("Allow adding and removing letters");
    await page.sees("4 steps");
    assert.deepEqual(await page.texts(".ladder small"), [" − e", " − l", " − p", " − n"]);
  });

  visit(
    "picture: its text keeps its size",
    "#ladder?from=stone&to=money",
    async (page) => {
      const picture = await page.find(".picture img");
      await page.until((picture) => picture.width > 1000 && picture.width === picture.naturalWidth, picture);
      await page.run((picture) => picture.scrollIntoView(), picture);
    },
    { device: DESKTOP },
  );

  visit(
    "text: the address cannot bring markup, and a long word fits",
    `#ladder?from=<img src=x>${"w".repeat(60)}&to=warm`,
    (page) => page.sees('"<img src=x>www'),
    { device: NARROW },
  );
});

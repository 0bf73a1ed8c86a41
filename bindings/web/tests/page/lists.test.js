import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { Key } from "selenium-webdriver";
import { inEachBrowser, NARROW } from "./support/visit.js";

const [DIC, AFF] = ["2\ncat/S\ncot/S\n", "SFX S Y 1\nSFX S 0 s .\n"];

/** This is the last thing to be shown of a plain list. By then it is stored, and its options have stopped moving. */
const IS_TAKEN = "does not say which words are common";

inEachBrowser((visit) => {
  visit("list: it is remembered, and a link says which list it needs", "#ladder?from=кот&to=кит", async (page) => {
    await page.drop({ "bad.txt": "\0\0\0\x01" });
    await page.find(".lists .error");
    await page.drop({ "<b>.txt": "кот\nкит\n" });
    await page.sees(/Shortest: 1 step.*<b>.txt, 2 words/s);
    await page.sees(IS_TAKEN, ".lists");
    await page.reload();
    await page.sees(/Shortest: 1 step.*<b>.txt, 2 words/s);

    const link = await page.run(() => location.hash);
    await page.run(() => (location.hash = "#ladder?from=cold&to=warm"));
    await page.press("Use the built-in list");
    await page.sees("Shortest: 4 steps");
    await page.run((link) => (location.hash = link), link);
    await page.sees("This link was made with the word list <b>.txt.");
    await page.press("Use <b>.txt");
    await page.sees("Shortest: 1 step");
    await page.sees(IS_TAKEN, ".lists");
    await page.press("Forget <b>.txt");
    await page.press("Sure?");
    await page.sees("Word list: built-in English");
    await page.until((text) => !document.querySelector(".lists").textContent.includes(text), IS_TAKEN);
    await page.open(link);
    await page.press("Go on with the built-in list");
    await page.sees("is not in the built-in English list");
  });

  visit("hunspell: a pair gives every form, and either half alone says what is missing", "#worksheet", async (page) => {
    assert.ok(await page.drop({ "en.aff": AFF }, ".sheet > div"));
    await page.sees("en.aff holds only rules");
    await page.drop({ "en.dic": DIC });
    await page.sees("lacks most of its words; choose the .aff file too, or tick Stems only");
    await page.drop({ "en.aff": AFF });
    await page.sees("en.dic, 4 words");
    await page.drop({ "two.aff": AFF, "two.dic": DIC });
    await page.sees("two.dic: read as a Hunspell dictionary: 4 taken");
  });

  visit(
    "language: accents can be ignored, and options do not outlast their file",
    "#board?size=2x3&tiles=e,c,o,x,e,l",
    async (page) => {
      await page.drop({ [`${"liste".repeat(12)}.txt`]: "école;x\nécole;y\n" });
      await page.choose("Language", "French");
      await page.fill("Column", "1" + Key.TAB);
      await page.control("ecole 2");
      await page.drop({ "other.txt": "école\n" });
      await page.sees("No words");
      await page.sees(`other.txt ${IS_TAKEN}`, ".lists");
      assert.equal(await (await page.control("Column")).getAttribute("value"), "");
      await page.press("Ignore accents");
      await page.control("ecole 2");
    },
    { device: NARROW },
  );

  visit("typing: an option that is half typed outlasts news of the list", "", async (page) => {
    await page.drop({ "pairs.txt": "cat;dog\ncot;dig\n" });
    await page.fill("Column", "2");
    await page.drop({ "en.aff": AFF });
    await page.sees("en.aff holds only rules");
    await page.type(Key.TAB);
    await page.sees("pairs.txt: read as a table, column 2");
    assert.equal(await page.run(() => document.activeElement.closest("label")?.textContent), "Delimiter");
  });

  visit("stored list: version 1 opens", "", async (page) => {
    const source = { list: { name: "old.txt", bytes: "1;école\n", column: 2 }, foldAccents: true };
    await page.storeList({ version: 1, source, words: 1, fingerprint: "0123456789", hasTiers: false, isInUse: true });
    await page.open("#board?size=2x3&tiles=e,c,o,x,e,l&list=old.txt~01234567");
    await page.control("ecole 2");
  });

  visit("stored list: a dictionary that version 1 cut to its stems opens", "", async (page) => {
    const source = { list: { name: "old.dic", bytes: "2\ncat/S\ndog/S\n" } };
    await page.storeList({ version: 1, source, words: 2, fingerprint: "0123456789", hasTiers: false, isInUse: true });
    await page.open("#board?size=2x2&tiles=c,a,s,t&list=old.dic~01234567");
    await page.control("cat 1");
  });

  const mixed = [...Buffer.from("école\n", "latin1"), ...Buffer.from("clé\n")];
  for (const [name, bytes] of Object.entries({ mixed, unmarked: [...Buffer.from("école\nclé\n", "utf16le")] })) {
    visit(`stored list: ${name} text, whose encoding version 1 guessed, opens`, "", async (page) => {
      const source = { list: { name: "old.txt", bytes } };
      await page.storeList({ version: 1, source, words: 2, fingerprint: "0123456789", hasTiers: false, isInUse: true });
      await page.open("#board?size=2x3&tiles=é,c,o,x,e,l&list=old.txt~01234567");
      await page.control("école 2");
    });
  }

  visit("encoding: it is offered beside the refusal", "#ladder?from=кот&to=кит", async (page) => {
    await page.run(() => {
      const bytes = new Uint8Array([0xcb, 0xcf, 0xd4, 10, 0xcb, 0xc9, 0xd4, 10]);
      File.prototype.arrayBuffer = () => Promise.resolve(bytes.buffer);
    });
    await page.drop({ "russian.txt": "" });
    await page.sees("save it as UTF-8, or choose its Encoding below");
    await page.choose("Encoding", "Cyrillic (KOI8-R)");
    await page.sees("Shortest: 1 step");
  });

  visit(
    "link: it carries the list's options, and another list is said not to match",
    "#worksheet?kind=search&theme=año,niño&seed=1",
    async (page) => {
      const files = { "es.txt": "año\nárbol\nniño\n" };
      await page.drop(files);
      await page.choose("Language", "Spanish");
      const link = await page.until(() => location.hash.includes("language") && location.hash);
      await page.drop({ "photo.png": "\u0089PNG\r\n\u001a\n\0" });
      await page.sees("this is a picture");
      assert.equal(await (await page.control("Language")).getAttribute("value"), "es");
      await page.storeList(undefined);
      await page.open(link);
      await page.drop({ "other.txt": "gato\n" });
      await page.sees("other.txt does not match that list");
      await page.drop(files);
      await page.find(".sheet");
    },
  );

  visit("folder: what cannot be read gets a message", "", async (page) => {
    await page.run(() => (File.prototype.arrayBuffer = () => Promise.reject(new DOMException("", "NotFoundError"))));
    await page.drop({ words: "" });
    await page.sees("That is a folder");
  });

  visit("chooser: it takes a file from the disk, and offers its language", "", async (page) => {
    await page.press("Word list: built-in English");
    const file = fileURLToPath(new URL("../../../../index/languages/es/common.txt", import.meta.url));
    await (await page.find("[type=file]")).sendKeys(file);
    await page.press("Read the list as Spanish");
    await page.until(() => document.querySelector(".lists select").value === "es");
  });
});

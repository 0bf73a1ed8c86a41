// `node build.js npm` packs the package, and `node build.js web` writes the page. Both go under ../../target.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const absWorkingDir = fileURLToPath(new URL(".", import.meta.url));
process.chdir(absWorkingDir);
const TARGET = "../../target";
const CARGO = ["--locked", "--target-dir", `${TARGET}/bindings`];

/** @type {(command: string, args: string[], env?: Record<string, string>) => unknown} */
const run = (command, args, env = {}) =>
  execFileSync(command, args, { stdio: "inherit", env: { ...process.env, ...env } });

/** @type {(path: string) => string} */
const read = (path) => readFileSync(path, "utf8");

/** The module travels inside a script, so that Node, bundlers and browsers all load it in the same way. */
function compileEngine() {
  const flags = process.env.WORDPATH_SIMD === "scalar" ? "" : "-C target-feature=+simd128";
  run("cargo", ["build", "--release", "--target", "wasm32-unknown-unknown", ...CARGO], { RUSTFLAGS: flags });
  const module = `${TARGET}/bindings/wasm32-unknown-unknown/release/wordpath_web.wasm`;
  run("cargo", ["run", "--package", "wordpath-glue", ...CARGO, module, "built"]);
  const packed = gzipSync(readFileSync("built/glue_bg.wasm"), { level: 9 }).toString("base64");
  writeFileSync("built/packed.js", `export default "${packed}";\n`);
  writeFileSync("built/packed.d.ts", "declare const packed: string;\nexport default packed;\n");
}

function packPackage() {
  const folder = `${TARGET}/npm/package`;
  rmSync(`${TARGET}/npm`, { recursive: true, force: true });
  buildSync({
    absWorkingDir,
    entryPoints: ["package/index.ts"],
    bundle: true,
    format: "esm",
    outfile: `${folder}/index.js`,
  });
  const types = [
    "--declaration",
    "--emitDeclarationOnly",
    "--stripInternal",
    "--skipLibCheck",
    "--strict",
    "--outDir",
    folder,
  ];
  writeFileSync("built/tsconfig.json", JSON.stringify({ extends: "../tsconfig.json", include: ["../package"] }));
  run("npx", ["tsc", "--project", "built", "--rootDir", "package", "--noEmit", "false", ...types]);
  cpSync("../../LICENSE", `${folder}/LICENSE`);
  cpSync("../../index/english/licenses", `${folder}/licenses`, { recursive: true });
  cpSync("../../index/languages/licenses", `${folder}/licenses`, { recursive: true });
  const manifest = {
    name: "wordpath",
    version: /^version = "(.*)"/m.exec(read("../../Cargo.toml"))?.[1],
    description: "A fast word-puzzle engine: word ladders and letter grids",
    license: "MIT AND CC-BY-4.0",
    type: "module",
    types: "./index.d.ts",
    exports: { types: "./index.d.ts", default: "./index.js" },
  };
  writeFileSync(`${folder}/package.json`, JSON.stringify(manifest, null, 2));
  run("npm", ["pack", "--silent", folder, "--pack-destination", `${TARGET}/npm`]);
}

function writePage() {
  /** @type {(entry: string, define?: Record<string, string>) => string} */
  const bundle = (entry, define = {}) =>
    buildSync({ absWorkingDir, entryPoints: [entry], bundle: true, minify: true, write: false, define }).outputFiles[0]
      ?.text ?? "";
  const notices = [
    "LICENSE",
    "index/english/licenses/SCOWL.txt",
    "index/english/licenses/WordNet.txt",
    "index/languages/licenses/spacy-lookups-data.txt",
  ];
  const credits = notices.map((file) => read(`../../${file}`)).join("\n");
  /** @type {Record<string, string>} */
  const parts = {
    style: `<style>${bundle("page/style.css")}</style>`,
    credits: credits.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
    script: `<script>${bundle("page/main.ts", { WORKER_SOURCE: JSON.stringify(bundle("page/worker.ts")) })}</script>`,
  };
  mkdirSync(`${TARGET}/web`, { recursive: true });
  writeFileSync(
    `${TARGET}/web/index.html`,
    read("page/index.html").replace(/<!-- (\w+) -->/g, (_, name) => parts[name] ?? ""),
  );
}

compileEngine();
if (process.argv.includes("npm")) packPackage();
if (process.argv.includes("web")) writePage();

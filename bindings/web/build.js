// `node build.js full` compiles the WebAssembly, and `core` its smaller build. With those, `npm` packs the package and
// `web` writes the page, both under ../../target.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { packed, packedFiles, packedTightly } from "./pack.js";

const absWorkingDir = fileURLToPath(new URL(".", import.meta.url));
process.chdir(absWorkingDir);
const TARGET = "../../target";
const CARGO = ["--locked", "--target-dir", `${TARGET}/bindings`];

/** @type {(command: string, args: string[], env?: Record<string, string>) => unknown} */
const run = (command, args, env = {}) =>
  execFileSync(command, args, { stdio: "inherit", env: { ...process.env, ...env } });

/** @type {(path: string) => string} */
const read = (path) => readFileSync(path, "utf8");

/** @type {(name: "full" | "core") => Promise<void>} */
async function compileEngine(name) {
  const flags = process.env.WORDPATH_SIMD === "scalar" ? "" : "-C target-feature=+simd128";
  const [profile, folder] = [name === "core" ? "core" : "release", `built/${name}`];
  run("cargo", ["build", "--profile", profile, "--target", "wasm32-unknown-unknown", ...CARGO], { RUSTFLAGS: flags });
  const compiled = `${TARGET}/bindings/wasm32-unknown-unknown/${profile}/wordpath_web.wasm`;
  run("cargo", ["run", "--package", "wordpath-glue", ...CARGO, compiled, folder]);
  const module = readFileSync(`${folder}/glue_bg.wasm`);
  const pack = name === "core" ? packedTightly : packed;
  writeFileSync(`${folder}/module.json`, JSON.stringify(await pack(module)));
  // Even with no words of its own, the engine must know which ones never to volunteer.
  const files = await packedFiles(
    "../../index",
    (path) => name === "full" || /offensive|sensitive|rude|homographs/.test(path),
  );
  writeFileSync(`${folder}/files.json`, JSON.stringify(files));
  const glue = await import(`./${folder}/glue.js`);
  glue.initSync({ module });
  writeFileSync(`${folder}/constants.json`, glue.constants());
}

/**
 * The notices of the engine, and those of the packages that went into some bundles.
 * @type {(bundles: import("esbuild").Metafile[]) => string}
 */
function noticesOf(bundles) {
  const notices = new Set([read("NOTICES.txt")]);
  for (const input of bundles.flatMap((bundle) => Object.keys(bundle.inputs))) {
    const folder = /^node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0];
    if (!folder) continue;
    const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    notices.add(`The package ${folder.replace("node_modules/", "")}.\n${read(`${folder}/${licence}`)}`);
  }
  return [...notices].join("\n");
}

function packPackage() {
  const folder = `${TARGET}/npm/package`;
  rmSync(`${TARGET}/npm`, { recursive: true, force: true });
  const bundles = ["index", "core"].map((name) => {
    const options = { absWorkingDir, entryPoints: [`package/${name}.ts`], conditions: [name], outdir: folder };
    return buildSync({ ...options, bundle: true, format: "esm", metafile: true }).metafile;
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
  cpSync("package/README.md", `${folder}/README.md`);
  cpSync("../../LICENSE", `${folder}/LICENSE`);
  writeFileSync(`${folder}/NOTICES.txt`, noticesOf(bundles));
  const manifest = {
    name: "wordpath",
    version: /^version = "(.*)"/m.exec(read("../../Cargo.toml"))?.[1],
    description: "A fast word-puzzle engine: word ladders and letter grids",
    license: "MIT AND CC-BY-4.0 AND WordNet AND HPND-sell-variant",
    type: "module",
    types: "./index.d.ts",
    exports: {
      ".": { types: "./index.d.ts", default: "./index.js" },
      "./core": { types: "./core.d.ts", default: "./core.js" },
    },
  };
  writeFileSync(`${folder}/package.json`, JSON.stringify(manifest, null, 2));
  run("npm", ["pack", "--silent", folder, "--pack-destination", `${TARGET}/npm`]);
}

function writePage() {
  /** @type {import("esbuild").Metafile[]} */
  const bundles = [];
  /** @type {(entry: string, define?: Record<string, string>) => string[]} */
  const bundle = (entry, define = {}) => {
    const options = { absWorkingDir, entryPoints: [entry], outdir: "built", bundle: true, minify: true, define };
    const { outputFiles, metafile } = buildSync({ ...options, write: false, metafile: true });
    bundles.push(metafile);
    return outputFiles.map((file) => file.text);
  };
  const [worker] = bundle("page/engine/worker.ts");
  const [script, style] = bundle("page/main.tsx", { WORKER_SOURCE: JSON.stringify(worker) });
  const credits = noticesOf(bundles);
  const files = Object.entries(JSON.parse(read("built/full/files.json")));
  /** @type {(areWords: boolean) => object} */
  const filesThat = (areWords) =>
    Object.fromEntries(files.filter(([path]) => /^english\/(?!\w*clues|meanings|themes)/.test(path) === areWords));
  /** @type {(id: string, value: object) => string} */
  const data = (id, value) =>
    `<script id="${id}" type="application/json">${JSON.stringify(value)}</script>` +
    `<script>dispatchEvent(new Event("${id}"))</script>`;
  /** @type {Record<string, string>} */
  const parts = {
    style: `<style>${style}</style>`,
    credits: credits.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
    engine: data("engine", { module: JSON.parse(read("built/full/module.json")), files: filesThat(true) }),
    files: data("files", filesThat(false)),
    script: `<script>${script}</script>`,
  };
  mkdirSync(`${TARGET}/web`, { recursive: true });
  writeFileSync(
    `${TARGET}/web/index.html`,
    read("page/index.html").replace(/<!-- (\w+) -->/g, (_, name) => parts[name] ?? ""),
  );
}

if (process.argv.includes("full")) await compileEngine("full");
if (process.argv.includes("core")) await compileEngine("core");
if (process.argv.includes("npm")) packPackage();
if (process.argv.includes("web")) writePage();

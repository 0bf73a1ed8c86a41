import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import typescript from "typescript";

test("the type checker takes right programs, and refuses each misspelling", () => {
  const program = typescript.createProgram([fileURLToPath(new URL("typed.ts", import.meta.url))], {
    strict: true,
    module: typescript.ModuleKind.NodeNext,
    target: typescript.ScriptTarget.ES2022,
    types: [],
  });
  const complaints = typescript.getPreEmitDiagnostics(program);
  assert.equal(typescript.formatDiagnostics(complaints, typescript.createCompilerHost({})), "");
});

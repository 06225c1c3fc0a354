// Reads a JSON list of lines, and prints for each the fixes that Harper suggests, left to right.
import { readFileSync } from "node:fs";
import { LocalLinter } from "harper.js";
import { binary } from "harper.js/binary";

const linter = new LocalLinter({ binary });
await linter.setup();
const results = [];
for (const line of JSON.parse(readFileSync(0, "utf8"))) {
  const lints = (await linter.lint(line, { language: "plaintext" }))
    .filter((lint) => lint.suggestions().length)
    .sort((one, other) => one.span().start - other.span().start);
  const fixes = [];
  let mended = line;
  let edge = Infinity;
  for (const lint of lints.reverse()) {
    fixes.unshift(await linter.applySuggestion(line, lint, lint.suggestions()[0]));
    if (lint.span().end <= edge) {
      mended = await linter.applySuggestion(mended, lint, lint.suggestions()[0]);
      edge = lint.span().start;
    }
  }
  results.push({ fixes, mended });
}
console.log(JSON.stringify(results));

// `node --check` does not strip types. Stripping them finds bad syntax, and what Node.js cannot run.
"use strict";
const { readFileSync } = require("node:fs");
const { stripTypeScriptTypes } = require("node:module");

const path = process.argv[2];
try {
  stripTypeScriptTypes(readFileSync(path, "utf8"), { sourceUrl: path });
} catch (error) {
  console.error(error.stack.split("\n    at ")[0]);
  process.exitCode = 1;
}

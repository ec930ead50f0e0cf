// One Node.js, and a fresh context for each case. The protocol is in process/server.rs.
// Whatever goes wrong ends the runner, and the case is then run from a cold start.
"use strict";
const fs = require("node:fs");
const { createRequire, isBuiltin, stripTypeScriptTypes } = require("node:module");
const { dirname, extname } = require("node:path");
const { fileURLToPath, pathToFileURL } = require("node:url");
const vm = require("node:vm");

const [mainPath] = process.argv.splice(2, 1);
process.argv[1] = mainPath;
const open = (name, mode) => fs.openSync(`${process.env.DPCHECK_PIPES}/${name}`, mode);
const [requests, starts, ends] = [open("requests", "r"), open("starts", "w"), open("ends", "w")];
const halt = process.reallyExit.bind(process);

// By path: the code without its types, and for CommonJS the script that wraps it.
const sources = new Map();
const ownGlobals = new Set(vm.runInNewContext("Object.getOwnPropertyNames(globalThis)"));
const nodeGlobals = Object.getOwnPropertyNames(globalThis).filter((name) => !ownGlobals.has(name));

function source(path) {
  return sources.getOrInsertComputed(path, () => {
    if (!/\.[cm]?[jt]s$/.test(path)) halt(1);
    const text = fs.readFileSync(path, "utf8").replace(/^#!.*/, "");
    const code = path.endsWith("ts") ? stripTypeScriptTypes(text) : text;
    // Most of Node's globals are loaded on first use, so only those that it mentions are lent.
    const globals = nodeGlobals.filter((name) => code.includes(name));
    return { code, globals, script: extname(path).startsWith(".m") ? undefined : asCommonJs(code, path) };
  });
}

// As in Node.js itself, a file that does not parse as CommonJS is an ES module.
function asCommonJs(code, filename) {
  try {
    return new vm.Script(`(function (exports, require, module, __filename, __dirname) {${code}\n})`, { filename });
  } catch {
    return undefined;
  }
}

// The modules of one run. Nothing of them outlives it.
class Run {
  context = vm.createContext(vm.constants.DONT_CONTEXTIFY);
  modules = new Map();
  required = new Map();
  lent = new Set(["global"]);

  constructor() {
    this.context.global = this.context;
    this.context.console = new console.Console(process.stdout, process.stderr);
  }

  lendGlobalsTo(path) {
    for (const name of source(path).globals.filter((name) => !this.lent.has(name))) {
      this.lent.add(name);
      this.context[name] = globalThis[name];
    }
  }

  require(path) {
    if (!this.required.has(path)) {
      const module = { exports: {}, filename: path };
      this.required.set(path, module);
      this.lendGlobalsTo(path);
      const { resolve } = createRequire(path);
      const load = (name) => (isBuiltin(name) ? require(name) : this.require(resolve(name)));
      Object.assign(load, { resolve, main: this.required.get(mainPath) });
      const body = source(path).script.runInContext(this.context);
      body.call(module.exports, module.exports, load, module, path, dirname(path));
    }
    return this.required.get(path).exports;
  }

  // An ES module, linked to all that it imports.
  module(path) {
    if (!this.modules.has(path)) {
      // Which names an ES module can import from CommonJS is for Node.js itself to say.
      if (source(path).script) halt(1);
      this.lendGlobalsTo(path);
      const url = pathToFileURL(path).href;
      const about = { url, filename: path, dirname: dirname(path), main: path === mainPath };
      const imported = (name) => (isBuiltin(name) ? this.builtin(name) : this.module(fileURLToPath(new URL(name, url))));
      const module = new vm.SourceTextModule(source(path).code, {
        identifier: url,
        context: this.context,
        initializeImportMeta: (meta) => Object.assign(meta, about),
        importModuleDynamically: (name) => evaluated(imported(name)),
      });
      this.modules.set(path, module);
      module.linkRequests(module.moduleRequests.map(({ specifier }) => imported(specifier)));
    }
    return this.modules.get(path);
  }

  builtin(name) {
    const exported = { ...require(name), default: require(name) };
    const fill = () => Object.entries(exported).forEach(([key, value]) => module.setExport(key, value));
    const module = new vm.SyntheticModule(Object.keys(exported), fill, { context: this.context });
    return module;
  }
}

async function evaluated(module) {
  if (module.status === "unlinked") module.instantiate();
  await module.evaluate();
  return module;
}

const EXIT = Symbol("exit");
let stdin, printedAtExit, isAwaited;

// The same kind of stream that Node.js makes of a regular file. It reads nothing until it is asked to.
Object.defineProperty(process, "stdin", {
  get: () => (stdin ??= new fs.ReadStream(null, { fd: 0, autoClose: false })),
});
// The program may catch this and go on, so anything that it prints afterwards fails the run.
process.exit = (status = process.exitCode) => {
  if (status) halt(1);
  printedAtExit ??= fs.fstatSync(1).size;
  throw EXIT;
};

function runNext() {
  if (fs.readSync(requests, Buffer.alloc(1)) === 0) halt(0);
  fs.writeSync(starts, "0\n");
  stdin = printedAtExit = undefined;
  process.removeAllListeners().once("beforeExit", finish);
  const onError = (error) => error === EXIT || halt(1);
  process.on("uncaughtException", onError).on("unhandledRejection", onError);
  isAwaited = !source(mainPath).script;
  if (isAwaited) evaluated(new Run().module(mainPath)).finally(() => (isAwaited = false));
  else new Run().require(mainPath);
}

function finish() {
  process.emit("exit", 0);
  const hasExited = printedAtExit !== undefined;
  // A top-level await that never ends is an error, unless the program has exited meanwhile.
  const hasFailed = hasExited ? printedAtExit !== fs.fstatSync(1).size : isAwaited;
  if (hasFailed || process.exitCode) halt(1);
  fs.writeSync(ends, "0 0 0\n");
  setImmediate(runNext);
}

setImmediate(runNext);

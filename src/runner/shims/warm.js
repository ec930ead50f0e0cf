// One Node.js, and a fresh context for each case. The protocol is in process/server.rs.
"use strict";
const fs = require("fs");
const { createRequire } = require("module");
const { dirname } = require("path");
const { Readable } = require("stream");
const vm = require("vm");

const [path] = process.argv.splice(2, 1);
process.argv[1] = path;
const open = (name, mode) => fs.openSync(`${process.env.DPCHECK_PIPES}/${name}`, mode);
const [requests, starts, ends] = [open("requests", "r"), open("starts", "w"), open("ends", "w")];
const code = fs.readFileSync(path, "utf8").replace(/^#!.*/, "");
const script = new vm.Script(`(function (exports, require, module, __filename, __dirname) {${code}\n})`);
const ownGlobals = new Set(vm.runInNewContext("Object.getOwnPropertyNames(globalThis)"));
const nodeGlobals = Object.getOwnPropertyNames(globalThis).filter((name) => !ownGlobals.has(name));
const lent = Object.fromEntries(nodeGlobals.filter((name) => code.includes(name)).map((name) => [name, globalThis[name]]));
const halt = process.reallyExit.bind(process);
const EXIT = Symbol("exit");
let stdin, printedAtExit;

Object.defineProperty(process, "stdin", {
  get: () => (stdin ??= Object.assign(Readable.from([fs.readFileSync(0)], { objectMode: false }), { fd: 0 })),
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
  process.on("uncaughtException", (error) => error === EXIT || halt(1));
  const context = vm.createContext({ ...lent, console: new console.Console(process.stdout, process.stderr) });
  const module = { exports: {}, filename: path };
  const load = Object.assign(createRequire(path), { main: module });
  vm.runInContext("globalThis.global = globalThis", context);
  script.runInContext(context).call(module.exports, module.exports, load, module, path, dirname(path));
}

function finish() {
  process.emit("exit", 0);
  const wentOn = printedAtExit !== undefined && printedAtExit !== fs.fstatSync(1).size;
  if (wentOn || process.exitCode) halt(1);
  fs.writeSync(ends, "0 0 0\n");
  setImmediate(runNext);
}

setImmediate(runNext);

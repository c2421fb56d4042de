#!/usr/bin/env node
// Starts the bundle beside this file from V8's code cache, as compiling it takes longer than most commands do.
// Another version of Node rejects the cache, and compiles as usual.
const { readFileSync } = require("node:fs");
const { join } = require("node:path");
const { Script } = require("node:vm");

const modules = new Map();

function load(id) {
  if (!id.startsWith("./")) return require(id);
  if (!modules.has(id)) {
    const [filename, module] = [join(__dirname, id), { exports: {} }];
    modules.set(id, module);
    const script = new Script(readFileSync(filename, "utf8"), {
      filename,
      cachedData: readFileSync(`${filename}.cache`),
    });
    script.runInThisContext()(module, module.exports, load, filename, __dirname);
  }
  return modules.get(id).exports;
}

load("./main.cjs");

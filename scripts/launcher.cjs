#!/usr/bin/env node
// Starts the bundle beside this file from V8's code cache, as compiling it takes longer than most commands do.
// Another version of Node rejects the cache, and compiles as usual.
const { existsSync, readFileSync } = require("node:fs");
const { basename, join } = require("node:path");
const { Script } = require("node:vm");

const modules = new Map();

/**
 * V8 lets its heap grow to four times what is in use, and a large script's tree takes 100 MiB. So the first parser sets a
 * limit. It is lifted while a file is loaded, as a code cache only fits the flags that it was made with.
 */
let hasParser = false;
const limitGrowth = (percent) =>
  hasParser && require("node:v8").setFlagsFromString(`--heap-growing-percent=${percent}`);

/** The exports of a file, or of the module `inner` within it. The file is loaded when one of them is first used. */
const lazyExports = (file, inner) =>
  new Proxy({}, { get: (_, name) => (inner ? load(file)[inner] : load(file))[name] });

function load(id) {
  if (!id.startsWith("./")) return process.getBuiltinModule(id) ?? require(id);
  if (id.includes("#")) return lazyExports(...id.split("#"));
  if (!modules.has(id)) {
    const [filename, module] = [join(__dirname, id), { exports: {} }];
    modules.set(id, module);
    limitGrowth(0);
    const script = new Script(readFileSync(filename, "latin1"), {
      filename,
      cachedData: readFileSync(`${filename}.cache`),
    });
    hasParser ||= /lezer|babel|unbash/.test(id);
    limitGrowth(50);
    script.runInThisContext()(module, module.exports, load, filename, __dirname);
  }
  return modules.get(id).exports;
}

// The commonest commands have a smaller bundle of their own.
const own = `./${basename(__filename, ".cjs")}-${process.argv[2]?.match(/^[a-z]+$/)}.cjs`;
load(existsSync(join(__dirname, own)) ? own : "./main.cjs");

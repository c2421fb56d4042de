import { describe, expect, test } from "vitest";
import { survey } from "../src/evidence/survey.js";
import { folderOf } from "../src/model/folder.js";

const read = (text, others = {}) =>
  survey(folderOf("demo", { "run.py": text, ...others })).scripts.find(({ path }) => path === "run.py");

/** The values of one kind, with `?` for one that stays unknown. */
function found(script, kind) {
  const values = script.evidence.filter((piece) => piece.kind === kind).map(({ value }) => value);
  return [...values.sort(), ...(script.gaps.some((gap) => gap.kind === kind) ? ["?"] : [])].join(" ");
}

describe("what a Python script does", () => {
  test.each([
    ["effect", "read", "open('a')"],
    ["host", "a.test", "import requests\nclass S(requests.Session):\n  def f(self): super().get('https://a.test')"],
    ["host", "?", "import requests\nrequests.Session().send(prepared)"],
    ["host", "a.test", "import sh\nsh.curl('https://a.test')"],
    ["host", "?", "import git\ngit.Repo('.').remotes.origin.push()"],
    [
      "program",
      "ffmpeg tesseract",
      "import ffmpeg, pytesseract\nffmpeg.input(a).run()\npytesseract.image_to_string(b)",
    ],
    ["env", "A B", "import os\ndict(os.environ).get('A')\nos.path.expandvars('$B/x')"],
    ["host", "a.test", "import asyncio, requests\nasyncio.to_thread(requests.get, 'https://a.test')"],
    ["host", "a.test b.test", "import requests\npool.map(requests.get, ['https://a.test', 'https://b.test'])"],
    ["host", "?", "import functools, requests\nget = functools.partial(requests.get, timeout=1)\nget(url)"],
    [
      "host",
      "a.test b.test",
      "import requests\ndef get(u): requests.get(u)\nget('https://a.test')\npool.submit(get, 'https://b.test')",
    ],
    ["program", "make", "import subprocess\nThread(target=subprocess.run, args=(['make'],))"],
    ["program", "make", "import subprocess\nloop.run_in_executor(None, subprocess.run, ['make'])"],
    ["effect", "network send", "from telethon import TelegramClient\nTelegramClient('s').send_message('me', 'x')"],
    ["effect", "write", "open('a', mode='ab')"],
    ["effect", "write", "from pathlib import Path\n(Path.home() / 'a').open('w')"],
    ["effect", "read write", "import pandas as pd\npd.read_csv(p).to_csv('b')"],
    ["effect", "", "import io\nprint(frame.to_csv())\nimage.save(io.BytesIO())\n'a'.replace('a', 'b')"],
    ["effect", "", "def open(x): pass\nopen('https://a.test')  # requests.get('https://a.test')"],
    ["effect", "network send", "import smtplib\nwith smtplib.SMTP('mail.test') as s:\n  s.send_message(m)"],
    [
      "host",
      "a.test",
      "import requests as r, os\nB = os.getenv('B', 'https://a.test')\nr.get(f'{B}/x', headers={'Referer': 'https://b.test'})",
    ],
    [
      "host",
      "a.test",
      "from urllib.request import *\ndef get(u):\n  return urlopen(Request(u))\nget('https://%s/x' % 'a.test')",
    ],
    [
      "host",
      "a.test",
      "import httpx\nclass A:\n  def __init__(self, b='https://a.test'):\n    self.c = httpx.Client(base_url=b)\n  def f(self):\n    self.c.get('/x')\nA().f()",
    ],
    [
      "host",
      "a.test b.test",
      "import requests\nU = {'a': 'https://a.test', 'b': 'https://b.test'}\nfor k, u in U.items():\n  requests.request('GET', u)",
    ],
    [
      "host",
      "a.test",
      "import aiohttp\nasync def f(s):\n  await s.get('https://a.test')\nasync def g():\n  async with aiohttp.ClientSession() as s:\n    await f(s)",
    ],
    ["host", "?", "import requests, sys\nrequests.get(sys.argv[1])"],
    [
      "host",
      "a.test ?",
      "import requests\nU = 'https://a.test'\ndef f():\n  global U\n  U = input()\ndef g():\n  requests.get(U)",
    ],
    ["host", "api.openai.com", "from openai import OpenAI\nOpenAI().responses.create()"],
    ["host", "a.test", "from openai import OpenAI\nOpenAI(base_url='https://a.test/v1').responses.create()"],
    ["program", "ffmpeg", "import subprocess\nc = ['ffmpeg']\nc += ['-i', x]\nc.append(y)\nsubprocess.run(c)"],
    ["program", "git", "import subprocess\ndef git(*a):\n  subprocess.run(['git', *a])\ngit('status')"],
    ["program", "pandoc", "import asyncio\nasyncio.create_subprocess_exec(*['pandoc', x])"],
    ["program", "?", "import subprocess\nsubprocess.run(input())"],
    ["env", "A B C", "from os import environ as e\ne['A']\n'B' in e\ne['D'] = '1'\ndef v(n): return e.get(n)\nv('C')"],
    ["package", "pillow pyyaml", "import json, yaml\nfrom PIL import Image\nfrom . import x"],
    ["code", "?", "exec(input())"],
    ["code", "?", "def f(:\n"],
    ["code", "", "def f():\n  with a() as (b, c):\n    yield\n    x = 400.\n    y = 1\n"],
  ])("%s is '%s' in %j", (kind, expected, text) => {
    expect(found(read(text), kind)).toBe(expected);
  });

  test("a variable is required if the script fails without it", () => {
    const script = read(
      "import os, sys\nos.environ['A']\nb = os.getenv('B')\nif not b:\n  sys.exit(1)\nos.getenv('C')",
    );
    expect([...script.requiredEnv]).toEqual(["A", "B"]);
  });

  test("the skill's own modules are followed", () => {
    const lib = "import requests\nBASE = 'https://a.test'\ndef fetch(u):\n  requests.get(u)";
    const script = read("import requests\nfrom web import BASE, fetch\nrequests.get(BASE)\nfetch('https://b.test')", {
      "lib/web.py": lib,
    });
    expect([found(script, "host"), found(script, "package"), ...script.imports]).toEqual([
      "a.test b.test",
      "requests",
      "lib/web.py",
    ]);
  });

  test.each([
    ["double", `a = 'x'\n${"a = a + a\n".repeat(3000)}`],
    ["double as lists", `a = ['x']\n${"a = [*a, *a, a]\n".repeat(60)}`],
    ["refer to each other", "def f(): return g()\ndef g(): return f()\na = f()\n"],
  ])("values that %s leave the host unknown", (_, text) => {
    expect(found(read(`import requests\n${text}requests.get(a)`), "host")).toBe("?");
  });
});

describe("how a Python script is called", () => {
  const count = { name: "count", flags: ["--count", "-c"], type: "integer", default: 2, help: "How many" };
  const file = { name: "file", isRequired: true };

  test.each([
    "import argparse\np = argparse.ArgumentParser(description='Counts.')\np.add_argument('file')\np.add_argument_group().add_argument('-c', '--count', type=int, default=2, help='How many')",
    "import click\n@click.command()\n@click.argument('file')\n@click.option('-c', '--count', default=2, help='How many')\ndef main(file, count):\n  'Counts.'",
    "import typer\ndef main(file: str, count: int = typer.Option(2, '--count', '-c', help='How many')):\n  'Counts.'\ntyper.run(main)",
    "import typer\napp = typer.Typer()\n@app.command()\ndef main(file: str, count: Annotated[int, typer.Option('--count', '-c', help='How many')] = 2):\n  'Counts.'",
  ])("%j", (text) => {
    expect(read(text).usage).toEqual({ kind: "program", summary: "Counts.", arguments: [file, count] });
  });

  test.each([
    "import argparse\nc = argparse.ArgumentParser(add_help=False)\nc.add_argument('file')\ns = argparse.ArgumentParser().add_subparsers()\np = s.add_parser('list')\np = s.add_parser('remote')\np = p.add_subparsers().add_parser('add', parents=[c])",
    "import click\n@click.group()\ndef cli(): pass\n@cli.command('list')\ndef ls(): pass\n@cli.group()\ndef remote(): pass\n@remote.command()\n@click.argument('file')\ndef add(file): pass",
  ])("subcommands of %j", (text) => {
    const subcommands = [
      { words: ["list"], arguments: [] },
      { words: ["remote", "add"], arguments: [file] },
    ];
    expect(read(text).usage).toEqual({ kind: "program", arguments: [], subcommands });
  });

  test("plain sys.argv", () => {
    const { usage } = read(
      "import sys\nif len(sys.argv) < 2: sys.exit(1)\nfile = sys.argv[1]\nn = int(sys.argv[2]) if len(sys.argv) > 2 else 1\nloud = '--loud' in sys.argv",
    );
    expect(usage.arguments).toEqual([
      { ...file, spelling: "separate" },
      { name: "n", type: "integer", spelling: "separate" },
      { name: "loud", flags: ["--loud"], type: "boolean" },
    ]);
  });

  test.each([
    ["library", "def f(): pass"],
    ["statements", "print(1)"],
    ["program", "if __name__ == '__main__': pass"],
  ])("%s", (kind, text) => {
    expect(read(text).usage.kind).toBe(kind);
  });
});

test.each([
  "with (a if b else\n    open(c)) as f:\n  pass",
  "match a, open(b):\n  case Point() | [], {}:\n    pass",
  "match a:\n  case Point() if open(b):\n    pass",
  "for a in *b, *open(c):\n  pass",
  "def f():\n  open((yield))",
])("valid Python that the grammar lacks is read whole: %j", (text) => {
  expect(read(text).gaps).toEqual([]);
  expect(found(read(text), "effect")).toBe("read");
});

test.each([
  [
    "import getopt, sys\nfor o, v in getopt.getopt(sys.argv[1:], 'qo:', ['out=', 'all'])[0]:\n  if o in ('-o', '--out'): pass",
    ["-q boolean", "--out,-o string", "--all boolean"],
  ],
  [
    "for side in ['top', 'left']: p.add_argument(f'--{side}', type=int)\np.parse_args()",
    ["--top integer", "--left integer"],
  ],
  [
    "for s, l in [('-a', '--all'), ('-b', '--bare')]: p.add_argument(s, l)\np.parse_args()",
    ["--all,-a string", "--bare,-b string"],
  ],
])("the options of %j", (text, options) => {
  expect(read(text).usage.arguments.map(({ flags, type = "string" }) => `${flags} ${type}`)).toEqual(options);
});

test("a parser that another module builds belongs to the script that parses with it", () => {
  const shared = `import argparse
def build():
  p = argparse.ArgumentParser()
  p.add_argument('--out')
  return p
def unused(p): p.add_argument('--other')`;
  const script = read("from shared import build\np = build()\np.add_argument('--own')\np.parse_args()", {
    "shared.py": shared,
  });
  expect(script.usage.arguments.map(({ name }) => name)).toEqual(["out", "own"]);
  expect(read(shared).usage.kind).toBe("library");
});

test("a line of several statements makes a script if one of them acts", () => {
  expect(read('import os; os.remove("x")').usage.kind).toBe("statements");
  expect(read("import logging; logging.basicConfig(); LIMIT = 3").usage.kind).toBe("library");
});

import { expect, test } from "vitest";
import { pathScopeOf } from "../src/evidence/capabilities/paths.js";
import { PROGRAMS } from "../src/evidence/catalog/programs.js";
import { survey } from "../src/evidence/survey.js";
import { folderOf } from "../src/model/folder.js";

const read = (name, text) => survey(folderOf("demo", { [name]: text })).scripts[0];

function scopeOf(name, text, effect) {
  const deeds = read(name, text).deeds.filter(({ kind }) => kind === effect);
  return pathScopeOf(deeds).scope?.toSorted().join(" ").replaceAll("$WORKDIR/", "") ?? "any";
}

test.each([
  ["a.py", "import scanpy as sc\nsc.read_h5ad('a')\nsc.external.pp.magic(x)", "scanpy.external.pp.magic"],
  ["a.py", "import torch\ntorch.zeros(1)\ntorch.distributed.init_process_group()", "torch.distributed"],
  ["a.py", "import git\ngit.Repo().index.remove(names)", "git.Repo.index.remove"],
  ["a.py", "import paramiko\nc = paramiko.SSHClient()\nc.connect(h)\nc.open_sftp()", "open_sftp"],
  ["a.py", "import dropbox\ndropbox.Dropbox(key).files_download_to_file(a, b)", "which files"],
  ["a.py", "import acme\nacme.Model.from_pretrained(name)", "acme"],
  ["a.py", "import stripe, sys\ngetattr(stripe.Refund, sys.argv[1])(charge='c')", "at run time"],
  ["a.py", "import wget\nJOBS = [wget.download]", "wget"],
  ["a.js", "const x = require('xlsx'); x.readFile(a); x.stream.to_csv(b)", "xlsx.stream.to_csv"],
])("a known call does not vouch for the rest of its package: %s %j", (name, text, named) => {
  expect(read(name, text)).toMatchObject({ read: "partly" });
  expect(read(name, text).gaps.filter(({ kind }) => kind === "code")).toMatchObject([
    { reason: expect.stringContaining(named) },
  ]);
});

test.each([
  ["a.py", "import requests\nrequests.Session().get('https://a.test').json().get('a')", "a.test network"],
  ["a.py", "import scanpy as sc\na = sc.read_h5ad('a')\nsc.pp.log1p(a)", "read"],
  ["a.py", "import scanpy as sc\nsc.concat(all).write_h5ad('a')", "write"],
  ["a.py", "import scanpy as sc\nsc.datasets.pbmc3k()", "network read write"],
  ["a.py", "import scipy\nscipy.datasets.face()", "network read write"],
  ["a.py", "from sklearn.datasets import fetch_openml\nfetch_openml('a')", "network read write"],
  ["a.py", "from pdf2image import convert_from_path\nconvert_from_path('a')", "exec pdfinfo pdftoppm read"],
  ["a.py", "import redis\nr = redis.Redis(host='a.test')\nr.get('a')\nr.close()", "a.test network"],
  ["a.py", "import redis\nredis.Redis(host='a.test').flushall()", "a.test network write"],
  ["a.py", "import requests\nrequests.post('https://api.deepseek.com/x')", "api.deepseek.com network spend"],
  ["a.js", "const P = require('pptxgenjs'); new P().addSlide().addImage({ path: 'a.png' })", "read"],
  ["a.sh", "curl --etag-save e.txt --interface a.b https://a.test", "a.test curl exec network write"],
  ["a.sh", "wget --referer b.test --load-cookies c.txt https://a.test", "a.test exec network read wget write"],
  ["a.sh", "ssh -E ssh.log a.test", "a.test exec network ssh write"],
  ["a.sh", "dig +short a.test", "a.test dig exec network"],
  ["a.sh", "helm lint chart", "exec helm read"],
])("%s with %j is read whole, and shows %j", (name, text, shown) => {
  const script = read(name, text);
  const values = script.evidence.filter(({ kind }) => kind !== "package").map(({ value }) => value);
  expect([script.read, values.sort().join(" ")]).toEqual(["whole", shown]);
});

test.each([
  ["curl -o a https://a.test -o b https://a.test", "write", "a b"],
  ["curl -G -d x=1 -O https://a.test/a", "write", "**"],
  ["curl -d@a.json -F 'f=<b.txt' -b c.txt https://a.test", "read", "a.json b.txt c.txt"],
  ["wget -a log -P out https://a.test", "write", "log out/**"],
  ["cp -t out a.txt b.txt", "read", "a.txt b.txt"],
  ["cp -t out a.txt b.txt", "write", "out/**"],
  ["rm -rf .venv site.v2", "write", ".venv/** site.v2/**"],
  ["chmod -x /opt/a.sh", "write", "/opt/a.sh"],
  ["find -L /srv -fprint list", "read", "/srv/**"],
  ["find -L /srv -fprint list", "write", "list"],
  ["grep -f patterns a.txt", "read", "a.txt patterns"],
  ["grep -r --include '*.py' word", "read", "**"],
  ["du -d 1", "read", "**"],
  ["mktemp a.XXXXXX", "write", "**"],
  ["ffmpeg -i a.mp4 -pix_fmt rgb24 b.mp4 -vn c.mp3", "write", "b.mp4 c.mp3"],
  ["ffmpeg -i a.mp4 out/%03d.png", "write", "out/**"],
  ["ffmpeg -f concat -i list.txt b.mp4", "read", "any"],
  ["ebook-convert a.epub b.pdf --title Notes", "write", "Notes b.pdf"],
  ["git -C /srv worktree add /opt/tree", "write", "/opt/tree/** /srv/**"],
  ["git config --global user.name a", "write", "any"],
  ["openssl req -key a.pem -out b.pem", "write", "b.pem"],
])("the shell's %s may %s %s", (text, effect, scope) => {
  expect(scopeOf("a.sh", text, effect)).toBe(scope);
});

test.each([
  ["a.js", "require('shelljs').rm('-rf', folder)", "write", "any"],
  ["a.py", "import dotenv\ndotenv.load_dotenv(dotenv_path='/etc/a.env')", "read", "/etc/a.env"],
  ["a.py", "import shutil\nshutil.make_archive(name, 'zip')", "write", "any"],
  ["a.js", "require('redis').createClient().del('a')", "write", "remote:*/**"],
  ["a.py", "import os\nos.walk(top=folder)", "read", "any"],
  ["a.py", "def f(model): model.save_pretrained(save_directory=folder)", "write", "any"],
  ["a.py", "import transformers\ntransformers.AutoModel.from_pretrained('a/b')", "write", "~/.cache/huggingface/**"],
])("%s with %j may %s %s", (name, text, effect, scope) => {
  expect(scopeOf(name, text, effect)).toBe(scope);
});

test("no program has two entries, as the later would hide the earlier", () => {
  const names = PROGRAMS.flatMap((program) => program.names);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

test.each([
  ["a.py", "from openai import OpenAI\nOpenAI(**load()).models.list()", true],
  ["a.py", "from openai import OpenAI\nOpenAI(**{'timeout': 1}).models.list()", false],
  ["a.py", "import elevenlabs as e\ne.ElevenLabs(environment=e.ElevenLabsEnvironment.PRODUCTION_EU)", true],
  ["a.js", "import O from 'openai'; new O(JSON.parse(text)).models.list()", true],
  ["a.js", "import O from 'openai'; new O({ ...load(), timeout: 1 }).models.list()", true],
  ["a.js", "import { Resend } from 'resend'; new Resend(keyFrom(text))", false],
])("a client's host in %s with %j may be another: %s", (name, text, isOpen) => {
  const { gaps, evidence } = read(name, text);
  const hasKind = (pieces) => pieces.some(({ kind }) => kind === "host");
  expect([hasKind(evidence), hasKind(gaps)]).toEqual([true, isOpen]);
});

test.each([
  ["a.py", "from openai import OpenAI\nOpenAI(api_key=None).models.list()", "OPENAI_API_KEY"],
  ["a.js", "import O from 'openai'; new O({ environment: { http: 'https://eu.test' } })", "eu.test"],
  ["a.js", "import { Resend } from 'resend'; const m = new Resend().emails; m.send.call(m, {})", "send"],
])("a client in %s with %j shows %s", (name, text, value) => {
  expect(read(name, text).evidence).toContainEqual(expect.objectContaining({ value }));
});

test.each([
  ["c.files.list().data.remove(one)", false],
  ["c.files.delete(one)", true],
])("%s destroys something at the service: %s", (call, destroys) => {
  const { deeds } = read("a.py", `import openai\nc = openai.OpenAI()\n${call}`);
  expect(deeds.some((deed) => deed.destroys)).toBe(destroys);
});

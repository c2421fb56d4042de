// Packages and programs whose effects the tables do not know. A script that uses one never counts as harmless.
import { listed } from "../messages/wording.js";
import { lazily, words } from "./python/tables.js";
import type { Evidence, Gap, Notes } from "./recorder.js";
import { isKnownProgram } from "./shell/command.js";

/** Packages that have no effect but through the calls in the tables, so that an import alone says nothing. */
const COVERED = {
  pypi: `urllib3 aiofiles anyio certifi click typer rich colorama termcolor tabulate tqdm prettytable docopt
    questionary pydantic attrs jsonschema marshmallow typing-extensions packaging pyyaml ruamel.yaml toml tomli tomli-w tomlkit
    orjson ujson simplejson json5 xmltodict python-dotenv python-dateutil pytz tzlocal arrow pendulum humanize python-slugify
    unidecode regex rapidfuzz chardet charset-normalizer tenacity backoff cachetools more-itertools jinja2 markdown markdown-it-py
    markdownify html2text mistune pygments python-frontmatter beautifulsoup4 lxml defusedxml html5lib cryptography pyjwt psutil
    numpy pandas polars pyarrow scipy sympy statsmodels scikit-learn scikit-image networkx matplotlib seaborn plotly shapely h5py
    pillow opencv-python qrcode openpyxl xlsxwriter xlrd python-docx python-pptx pypdf pypdf2 pymupdf pdfplumber pdfminer.six
    pikepdf reportlab fpdf rdkit icalendar pytest`,
  npm: `commander yargs yargs-parser minimist mri arg meow cac chalk picocolors kleur ansi-colors ora boxen
    cli-table3 cli-progress inquirer prompts @inquirer/prompts @clack/prompts zod valibot ajv ajv-formats joi yaml js-yaml json5
    toml smol-toml ini papaparse csv-parse csv-stringify fast-xml-parser xml2js gray-matter marked markdown-it turndown
    highlight.js handlebars mustache cheerio jsdom linkedom @mozilla/readability lodash lodash-es ramda date-fns dayjs luxon
    moment ms uuid nanoid semver slugify diff minimatch picomatch p-limit p-queue p-retry jsonwebtoken dotenv fs-extra pdf-lib
    pdf-parse jszip docx mathjs react react-dom react-icons`,
};

const covered = lazily(
  () =>
    new Set(
      Object.entries(COVERED).flatMap(([ecosystem, names]) => words(names).map((name) => `${ecosystem} ${name}`)),
    ),
);

/** The gap that they leave in one file. `followed` are the packages of which the skill makes a call that the tables know. */
export function opaqueGap({ evidence, packages }: Notes, followed: ReadonlySet<string>): Gap | undefined {
  const unknown = packages.filter(
    ({ ecosystem, name }) => !followed.has(name) && !covered().has(`${ecosystem} ${name}`),
  );
  const isOpaque = ({ kind, value }: Evidence) =>
    kind === "package" ? unknown.some(({ name }) => name === value) : kind === "program" && !isKnownProgram(value);
  const pieces = evidence.filter(isOpaque).sort((a, b) => a.line - b.line);
  const [first] = pieces;
  const names = pieces.map(({ value }) => value);
  return (
    first && {
      kind: "code",
      file: first.file,
      line: first.line,
      reason: `skillshift does not know the effects of ${listed(names)}`,
    }
  );
}

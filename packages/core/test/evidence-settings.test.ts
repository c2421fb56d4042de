import { expect, test } from "vitest";
import { survey } from "../src/evidence/survey.js";
import { folderOf } from "../src/model/folder.js";

const read = (name, text, others = {}) =>
  survey(folderOf("demo", { ...others, [name]: text })).scripts.find(({ path }) => path === name);
const valuesOf = ({ evidence }, kind) => evidence.filter((piece) => piece.kind === kind).map(({ value }) => value);

/** With `!` after a variable that is required, and `?` if there may be more. */
function variablesOf(script) {
  const names = valuesOf(script, "env").map((name) => (script.requiredEnv.has(name) ? `${name}!` : name));
  return [...names.sort(), ...(script.read === "whole" ? [] : ["?"])].join(" ");
}

const PYDANTIC = "from pydantic import *\nfrom pydantic_settings import BaseSettings, SettingsConfigDict\n";
const settings = (...lines) => `class S(BaseSettings):\n${lines.map((line) => `  ${line}\n`).join("")}`;

test.each([
  [settings("key: str", "port: int = 1", "_own: int = 1", "kind: ClassVar[str] = 'a'"), "KEY! PORT"],
  [settings("model_config = SettingsConfigDict(env_prefix='app_')", "key: str"), "APP_KEY!"],
  [settings("model_config = {'env_prefix': 'app_', 'case_sensitive': True}", "key: str"), "app_key!"],
  [
    settings("key: str = Field(..., env='OLD')", "url: str = Field('a')", "class Config: env_prefix = 'A_'"),
    "A_URL OLD!",
  ],
  ["class S(BaseSettings, env_prefix='A_'):\n  key: str = Field(alias='TOKEN')\n  url: str", "A_URL! TOKEN!"],
  [settings("key: str = Field(validation_alias=AliasChoices('A', 'B'), alias='C')"), "A B"],
  [settings("key: Annotated[str, Field(validation_alias=AliasPath('A', 'b'))] = ''"), "A"],
  [settings("model_config = SettingsConfigDict(populate_by_name=True)", "key: str = Field(alias='A')"), "A KEY"],
  [`${settings("key: str")}class T(S, env_prefix='T_'):\n  url: str = ''`, "T_KEY! T_URL"],
  [`${settings("key: str")}S(_env_prefix='A_')`, "A_KEY!"],
  [settings("model_config = SettingsConfigDict(env_prefix=prefix())", "key: str"), "?"],
  [settings("model_config = SettingsConfigDict(env_nested_delimiter='__')", "db: Db = Db()"), "DB ?"],
  [`${settings("key: str")}class M(BaseModel):\n  name: str`, "KEY!"],
])("pydantic's %j reads %j", (text, variables) => {
  expect(variablesOf(read("a.py", PYDANTIC + text))).toBe(variables);
});

test("settings inherit from another file, and their env_file is a read", () => {
  const base = PYDANTIC + settings("model_config = SettingsConfigDict(env_prefix='A_', env_file='.env')");
  const script = read("a.py", "from base import S\nclass T(S):\n  key: str", { "base.py": base });
  expect([variablesOf(script), valuesOf(script, "effect")]).toEqual(["A_KEY!", ["read"]]);
});

test.each([
  ["z.object({ A: z.string(), B: z.string().optional(), C: z.number().default(1) }).parse(process.env)", "A B C"],
  ["const s = z.object({ A: z.string() }).extend({ B: z.string().catch('') }); s.safeParse({ ...process.env })", "A B"],
  ["const a = { A: z.string() }; z.object({ ...a }).merge(z.object({ B: z.url() })).parse(Bun.env)", "A B"],
  ["z.object({ A: z.string() }).partial().parse(process.env)", "A"],
  ["const load = (env = process.env) => z.object({ A: z.string() }).parse(env); load()", "A"],
  ['import { shared } from "./shared.js"; shared.parse(process.env)', "S"],
  ["z.object({ key: z.string() }).parse({ key: process.env.A })", "A"],
  ["z.object({ A: z.string() }).parse(input)", ""],
  ["z.object({ A: z.string(), [name]: z.string() }).parse(process.env)", "A ?"],
  ["z.object(shape).parse(process.env)", "?"],
  ['import * as v from "valibot"; v.parse(v.object({ A: v.string(), B: v.optional(v.string()) }), process.env)', "A B"],
  ['import Joi from "joi"; Joi.object({ A: Joi.string().required(), B: Joi.string() }).validate(process.env)', "A B"],
])("the schema in %j reads %j", (text, variables) => {
  const zod = 'import { z } from "zod";\n';
  const shared = `${zod}export const shared = z.object({ S: z.string() });`;
  expect(variablesOf(read("a.ts", zod + text, { "shared.ts": shared }))).toBe(variables);
});

import { basename, resolve } from "node:path";
import { checkbox, confirm, input, select } from "@inquirer/prompts";
import { safe } from "@skillshift/convert/internal";
import type { Imported } from "@skillshift/core/internal";
import { type GivenPermissions, isSpdx, scopeFrom, scopeProblem } from "@skillshift/core/internal";
import { EFFECTS, type Effect, slugOf } from "@skillshift/core/kit";
import { descriptionProblem, nameProblem } from "../plan/answers.js";
import { defaultTemplate } from "../plan/project.js";
import { loadTemplate, templateNames } from "../plan/templates.js";
import type { CreateOptions } from "../types.js";
import { isOccupied } from "../write.js";
import type { Flags } from "./flags.js";

const EFFECT_WORDS: Readonly<Record<Effect, readonly [does: string, reaches: string]>> = {
  read: ["read files", "Paths that it reads, such as $WORKDIR/**"],
  write: ["write files", "Paths that it writes, such as $OUTPUT"],
  network: ["use the network", "Hosts that it calls, such as api.example.com"],
  exec: ["run other programs", "Programs that it runs, such as git"],
  spend: ["spend money", "Services that it pays"],
  send: ["send messages", "Services or people that it writes to"],
};

const passing = (problem: (answer: string) => string | undefined) => (answer: string) => problem(answer) ?? true;

async function askName({ dir }: Flags, imported?: Imported): Promise<string> {
  const folderName = dir === undefined ? undefined : basename(resolve(dir));
  return input({
    message: "Name",
    default: slugOf(folderName) ?? imported?.contract.skill.name ?? "my-skill",
    validate: passing(nameProblem),
  });
}

function askTemplate(imported?: Imported): Promise<string> {
  const choices = templateNames().map((value) => ({
    value,
    name: `${value.padEnd(13)} ${loadTemplate(value).settings.summary}`,
    short: value,
  }));
  return select({ message: "Template", choices, default: defaultTemplate(imported) });
}

async function askPermissions(): Promise<GivenPermissions> {
  const effects = await checkbox({
    message: "What may it do?",
    choices: EFFECTS.map((value) => ({ value, name: EFFECT_WORDS[value][0] })),
  });
  const scopes = [];
  for (const effect of effects) {
    const message = `${EFFECT_WORDS[effect][1]} (commas between them, or "any")`;
    scopes.push([
      effect,
      scopeFrom(await input({ message, validate: passing((answer) => scopeProblem(effect, scopeFrom(answer))) })),
    ]);
  }
  return Object.fromEntries(scopes);
}

async function askLicense(): Promise<string | undefined> {
  const validate = (answer: string) =>
    answer === "none" ||
    answer === "UNLICENSED" ||
    isSpdx(answer) ||
    'give an SPDX identifier, such as MIT or Apache-2.0, or "none"';
  const license = await input({ message: 'Licence (or "none")', default: "MIT", validate });
  return license === "none" ? undefined : license;
}

/** Asks for what the flags and an imported manifest leave open. It stops early if the user keeps an occupied folder as it is. */
export async function ask(flags: Flags, imported?: Imported): Promise<CreateOptions> {
  const name = flags.name ?? (await askName(flags, imported));
  const dir = flags.dir ?? name;
  const question = {
    message: `${safe(dir)} is not empty. Write into it, replacing files of the same name?`,
    default: false,
  };
  const force = flags.force || (isOccupied(dir) && (await confirm(question)));
  if (!force && isOccupied(dir)) return { ...flags, dir, name };

  const description =
    flags.description ??
    imported?.description ??
    (await input({ message: "Description (what it does, and when to use it)", validate: passing(descriptionProblem) }));
  const template = flags.template ?? (await askTemplate(imported));
  const permissions = flags.permissions ?? (imported ? undefined : await askPermissions());
  const license = flags.license ?? imported?.contract.skill.license ?? (await askLicense());
  return { ...flags, dir, name, force, description, template, permissions, license };
}

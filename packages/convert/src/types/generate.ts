import { type Declaration, planTypes, type TypedCapability } from "@skillshift/core/internal";

const BANNER = "// Generated from the skill's schemas. Change those, and generate this file again.\n";

const OPTIONS = {
  bannerComment: "",
  $refOptions: { resolve: { file: false, http: false } },
  style: { printWidth: 100 },
} as const;

/** The library respells the names that it is given, so it gets a plain one. It is slow to load, and few skills have types. */
async function declare({ name, schema }: Declaration): Promise<string> {
  const { compile } = await import("json-schema-to-typescript");
  const text = await compile(schema, "Declared", OPTIONS);
  return text.replace(/^(export \w+) Declared\b/m, `$1 ${name}`);
}

/** True for a file of generated types, which holds nothing of the user's. */
export function holdsTypes(text: string | undefined): boolean {
  return text?.trimStart().startsWith(BANNER.trim()) === true;
}

/** A TypeScript module with an input and an output type for each capability, and `Capabilities` to look them up by id. */
export async function typesFor(capabilities: readonly TypedCapability[]): Promise<string> {
  const { declarations, restore } = planTypes(capabilities);
  const texts = [BANNER];
  for (const declaration of declarations) texts.push(await declare(declaration));
  return restore(texts.join("\n"));
}

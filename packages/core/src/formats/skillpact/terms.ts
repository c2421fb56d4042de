import { asList, asText, asTexts, type Data, isData, own, spelled, unique } from "../../syntax/json.js";
import type { Term } from "../kit/term.js";

const SYSTEMS = ["linux", "macos", "windows", "ios", "android"];

function termsOf(role: Term["role"], what: string, names: unknown): Term[] {
  return unique(asTexts(names) ?? []).map((name) => ({ role, text: `${what} ${name}` }));
}

function skillTerm({ name, version }: Data): Term {
  const range = asText(version);
  return { role: "demand", text: `the skill ${spelled(name)}${range === undefined ? "" : ` at ${range}`}` };
}

function capabilityTerms({ dry_run, requires, requires_features, optional_features }: Data): Term[] {
  const optional = asList(optional_features).map((entry) => own(entry, "feature"));
  return [
    ...termsOf("demand", "the requirement", requires),
    ...termsOf("demand", "the feature", requires_features),
    ...termsOf("option", "the feature", optional),
    ...termsOf("offer", "the dry run flag", [own(dry_run, "flag")]),
    ...termsOf("grant", "in a dry run the effect", own(dry_run, "effects")),
  ];
}

/** Where a contract says that it runs, the other skills that it needs, and what each capability asks for. */
export function terms({ compat, requirements, capabilities }: Data): Term[] {
  const skills = asList(own(requirements, "skills")).filter(isData);
  return [
    ...termsOf("offer", "the system", own(compat, "os") ?? SYSTEMS),
    ...termsOf("offer", "the interface", own(compat, "interfaces")),
    ...skills.filter(({ optional }) => optional !== true).map(skillTerm),
    ...asList(capabilities).flatMap((entry, capability) =>
      isData(entry) ? capabilityTerms(entry).map((term) => ({ ...term, capability })) : [],
    ),
  ];
}

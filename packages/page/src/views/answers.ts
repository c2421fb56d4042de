// The permissions before and after, and the fields that settle a guess.
import type { Effect, Permission } from "@skillshift/core";
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { repeat } from "lit-html/directives/repeat.js";
import { examine } from "../app/examine.js";
import { state } from "../app/state.js";
import type { ShownConversion } from "../jobs/job.js";
import { valuesAskedIn } from "./hints.js";
import { section, valueIn } from "./parts.js";

const MAX_FIELDS = 50;
const MAX_SCOPES = 8;
const EFFECTS: readonly Effect[] = ["read", "write", "network", "exec", "spend", "send"];

function inWords({ level, scope = [], confirm, guessed }: Permission): string {
  const listed = [...scope.slice(0, MAX_SCOPES), ...(scope.length > MAX_SCOPES ? ["…"] : [])].join(", ");
  const asks = confirm && confirm !== "never" ? ", asks first" : "";
  return `${level === "scoped" ? listed : level}${asks}${guessed ? " (a guess)" : ""}`;
}

/** An emptied field takes its answer back. */
function answer(answers: Partial<Record<string, string>>, key: string, text: string): void {
  if (text.trim() === "") delete answers[key];
  else answers[key] = text;
  examine();
}

function permissionRow(effect: Effect, conversion?: ShownConversion): unknown {
  const { permissions } = state.source;
  const { before, after } = conversion?.permissions ?? {};
  const [was, is] = before && after ? [inWords(before[effect]), inWords(after[effect])] : ["", ""];
  // In an output, a guess of none may also stand for a format that has no word for the effect.
  const shown = after?.[effect].level === "none" && after[effect].guessed ? "not known" : is;
  return html`<tr>
    <th scope="row">${effect}</th>
    <td>${was}</td>
    <td>${was === is ? is : html`<strong><span aria-hidden="true">→ </span>${shown}</strong>`}</td>
    <td>
      <input list="scopes" aria-label="Your answer for ${effect}" aria-describedby="scopes-help" spellcheck="false"
        autocapitalize="off" .value=${permissions[effect] ?? ""}
        @change=${(event: Event) => answer(permissions, effect, valueIn(event))}>
    </td>
  </tr>`;
}

function toggle(key: "confirm" | "lossless", label: string, help: string): unknown {
  function change(event: Event): void {
    state.source[key] = (event.target as HTMLInputElement).checked;
    examine();
  }
  return html`<label class="toggle">
    <input type="checkbox" .checked=${state.source[key]} @change=${change}>
    <span>${label} <span class="quiet">${help}</span></span>
  </label>`;
}

/** A field for each value that a hint asks for. One that was answered keeps its field. */
function valueFields(conversion?: ShownConversion): unknown {
  const { source, to } = state;
  source.values[to] ??= Object.create(null) as Record<string, string>;
  const values = source.values[to];
  const told = [...(conversion?.losses ?? []), ...(state.report?.refusal ?? [])];
  const asked = told.flatMap(({ hint }) => valuesAskedIn(hint));
  const paths = [...new Set([...Object.keys(values), ...asked.slice(0, MAX_FIELDS)])].sort();
  const field = (path: string) => html`<label>
    <code>${path}</code>
    <input spellcheck="false" autocapitalize="off" .value=${values[path] ?? ""}
      @change=${(event: Event) => answer(values, path, valueIn(event))}>
  </label>`;
  if (paths.length === 0) return nothing;
  return html`<h3>Values that the source lacks</h3>
    <div class="values">${repeat(paths, (path) => `${to} ${path}`, field)}</div>`;
}

/** The fields stay where there is no conversion, as an answer may be what is wrong. */
export function answersView(conversion?: ShownConversion): unknown {
  const content = html`<table class="permissions">
      <thead>
        <tr><th scope="col">Effect</th><th scope="col">Before</th><th scope="col">After</th><th scope="col">Your answer</th></tr>
      </thead>
      <tbody>${EFFECTS.map((effect) => permissionRow(effect, conversion))}</tbody>
    </table>
    <datalist id="scopes"><option value="none"></option><option value="any"></option></datalist>
    <p class="hint" id="scopes-help">
      Answer with <code>none</code>, <code>any</code> or a list with commas. Then press Enter.
    </p>
    ${valueFields(conversion)}
    ${toggle("confirm", "Confirm", "accepts the permissions that are still guesses.")}
    ${toggle("lossless", "Lossless", "carries the source, so that converting back restores it.")}`;
  return section("Permissions and guesses", keyed(state.source.id, content));
}

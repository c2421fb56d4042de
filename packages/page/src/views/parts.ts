// The small parts that several views are made of.
import type { Finding } from "@skillshift/core";
import { html, nothing, type TemplateResult } from "lit-html";
import { LEVELS } from "../app/marks.js";
import { goToSource } from "../app/navigate.js";
import { state } from "../app/state.js";
import { ALONE } from "../jobs/job.js";
import { shortPath } from "../sources/source.js";
import { onThePage } from "./hints.js";

const MAX_ITEMS = 200;
const MAX_LENGTH = 2000;

export interface Place {
  readonly file?: string;
  readonly line?: number;
  readonly pointer?: string;
}

/** What a view puts beside the source, below it, and below the output. */
export interface Panes {
  readonly title: string;
  /** One sentence on the result. */
  readonly summary?: string;
  readonly controls?: unknown;
  readonly body?: unknown;
  readonly actions?: unknown;
  readonly list?: unknown;
  readonly aside?: unknown;
}

export const counted = (count: number, one: string, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

export const valueIn = (event: Event): string => (event.target as HTMLInputElement).value;

export const tag = (kind: string, label = kind) => html`<span class="tag ${kind}">${label}</span>`;

export const option = (value: string, label: string, chosen: string | undefined) =>
  html`<option value=${value} .selected=${value === (chosen ?? "")}>${label}</option>`;

/** A message, with what it has between backticks as code. */
export function prose(message: string): unknown {
  const text = message.length > MAX_LENGTH ? `${message.slice(0, MAX_LENGTH)}…` : message;
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? html`<code>${part}</code>` : part));
}

/** The first items. Drawing thousands would stall the page. */
export function some<Item>(items: readonly Item[], view: (item: Item) => unknown, limit = MAX_ITEMS): TemplateResult {
  const more = items.length > limit ? html`<li class="quiet">and ${items.length - limit} more</li>` : nothing;
  return html`${items.slice(0, limit).map((item) => html`<li>${view(item)}</li>`)}${more}`;
}

/** A place in the source, as a button that goes there if it can be shown. The `main` file goes unnamed. */
export function placeButton({ file, line, pointer }: Place, main = ALONE): unknown {
  if (file === undefined) return pointer ? html`<span class="place">${pointer}</span>` : nothing;
  const { source } = state;
  const name = file === ALONE || (file === main && line !== undefined) ? "" : shortPath(source, file);
  const where = line === undefined ? name : name ? `${name}:${line}` : `line ${line}`;
  const text = [where, pointer].filter(Boolean).join(" ");
  if (!source.opened.has(file) || !text) return html`<span class="place">${text}</span>`;
  return html`<button class="place" @click=${() => goToSource(file, line)}>${text}</button>`;
}

export function entry(label: unknown, message: string, places: unknown, hint?: string): TemplateResult {
  return html`<div class="entry">
    ${label}
    <div>
      <span class="message">${prose(message)}</span> ${places}
      ${hint ? html`<p class="hint">${prose(onThePage(hint))}</p>` : nothing}
    </div>
  </div>`;
}

export function findingList(findings: readonly Finding[]): TemplateResult {
  const view = ({ level, code, message, hint, file, line }: Finding) =>
    entry(
      tag(level, LEVELS[level]),
      message,
      html`${placeButton({ file, line })} <span class="place">${code}</span>`,
      hint,
    );
  return html`<ul class="entries">${some(findings, view)}</ul>`;
}

export function section(title: string, content: unknown, note?: string): TemplateResult {
  return html`<section class="card" aria-label=${title}>
    <h2>${title} ${note ? html`<span class="quiet">${note}</span>` : nothing}</h2>
    ${content}
  </section>`;
}

export const footer = (content: unknown) => (content ? html`<div class="actions">${content}</div>` : nothing);

export const empty = (text: string) => html`<p class="empty">${text}</p>`;

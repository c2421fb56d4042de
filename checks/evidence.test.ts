import { describe, expect, test } from "vitest";
import { scoreCorpus } from "./evidence-quality.js";
import { hasCorpus } from "./support.js";

/** The share of the labels that is found, and of the finds that is right, at least. */
const FLOORS = {
  network: [1, 0],
  effects: [0.85, 0.9],
  hosts: [0.75, 0.85],
  env: [0.9, 0.85],
  programs: [0.8, 0],
  options: [0.75, 0.9],
  entries: [0.8, 0.75],
};

describe.runIf(hasCorpus())("the evidence in real scripts", () => {
  test.each(Object.entries(FLOORS))("%s", (row, [recall, precision]) => {
    const { labels, right, wrong, misses } = scoreCorpus()[row];
    console.log([`${row}: ${right} of ${labels} found, and ${wrong} wrong`, ...misses].join("\n  "));
    expect(right / labels).toBeGreaterThanOrEqual(recall);
    expect(right / (right + wrong)).toBeGreaterThanOrEqual(precision);
  });
});

import type { Finding } from "@skillshift/core";
import type { CheckedSkill } from "@skillshift/core/internal";

/** A manifest that stays a draft for what the skill lacks, such as a dry run, is no reason not to test the others. */
export function withDraftsBesideAsWarnings(checked: CheckedSkill): CheckedSkill {
  const { documents, findings } = checked;
  if (documents.filter(({ format }) => format.deniesByDefault).length < 2) return checked;
  const open = documents.flatMap(({ format, data, file }) =>
    (format.openValues?.(data) ?? []).map(({ target }) => ({ file, target })),
  );
  const isOpen = ({ file, pointer }: Finding) => open.some((value) => value.file === file && value.target === pointer);
  return {
    ...checked,
    findings: findings.map((finding) => (isOpen(finding) ? { ...finding, level: "warn" } : finding)),
  };
}

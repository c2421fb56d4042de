// `validate --host`: what each host makes of a skill as it is.
import type { HostVerdict } from "@skillshift/schemas";
import { HOST_FORMAT } from "../formats/index.js";
import { sidecarIn } from "../formats/skill-md/sidecar.js";
import { error, type Finding, hasErrors, refuse, unlessRefused, warn } from "../messages/finding.js";
import { listed, quote } from "../messages/wording.js";
import type { Folder } from "../model/folder.js";
import type { Permission } from "../model/permissions.js";
import type { CheckedSkill } from "../read/checked-skill.js";
import { unique } from "../syntax/json.js";
import { HOST_NAMES, type Host, hostNamed } from "./table.js";
import { checkForHost, checkLoading } from "./verdict.js";

/** A host reads no manifest, so it holds a skill to none of the permissions that one states. */
function unenforcedLimits(host: Host, documents: CheckedSkill["documents"]): Finding[] {
  const isLimit = ({ level, guessed }: Permission) => level !== "any" && !guessed;
  const limiting = documents.filter((document) =>
    unlessRefused(() => Object.values(document.reading().skill.permissions).some(isLimit)),
  );
  return limiting.map(({ file }) => {
    const message = `${host.label} does not read this file, and so does not enforce its permissions`;
    return { ...warn("HOST_WIDENS", message, undefined, "set the same limits in the host's own settings"), file };
  });
}

/** Some hosts load a SKILL.md that our parser refuses. What limits it was meant to set is then unknown. */
function findingsForUnparsed(host: Host, folder: Folder | undefined): Finding[] {
  const { fileName } = HOST_FORMAT;
  const unread = [error("HOST_SKIPS", `${host.label} will not load it: there is no ${fileName} that can be read`)];
  if (!folder?.has(fileName)) return unread;
  const main = { file: folder.label(fileName), locate: () => undefined };
  const findings = unlessRefused(() =>
    checkLoading(host, { text: folder.text(fileName), data: {}, findings: [], folder }, main),
  );
  if (!findings || hasErrors(findings)) return findings ?? unread;
  const message = `${host.label} loads it in spite of its faults, and may miss its limits`;
  return [...findings, { ...warn("HOST_WIDENS", message), file: main.file }];
}

function findingsFor(host: Host, checked: CheckedSkill): Finding[] {
  const { documents } = checked;
  const main = documents.find(({ format }) => format === HOST_FORMAT);
  if (!main) return findingsForUnparsed(host, checked.folder);
  const { text = "", data, findings, folder, file = "" } = main;
  const isMisnamed = folder !== undefined && !file.endsWith(HOST_FORMAT.fileName);
  const misnamed = error("HOST_SKIPS", `${host.label} will not load it: it looks for ${HOST_FORMAT.fileName}`);
  const own = checkForHost(host, { text, data, findings, folder, sidecar: sidecarIn(folder) }, main);
  return [...(isMisnamed ? [{ ...misnamed, file }] : []), ...own, ...unenforcedLimits(host, documents)];
}

/** A skill's findings with those for these hosts, which take the place of the warnings on portability, and a verdict for each. */
export function checkForHosts(
  checked: CheckedSkill,
  names: readonly string[] = [],
): { findings: readonly Finding[]; hosts?: HostVerdict[] } {
  const isOtherDocument = checked.documents.length === 0 && checked.findings.length === 0;
  if (names.length === 0 || isOtherDocument) return { findings: checked.findings };
  const results = unique(names).map((name) => {
    const host = hostNamed(name) ?? refuse("USAGE", `unknown host ${quote(name)}; the hosts are ${listed(HOST_NAMES)}`);
    return { host: name, findings: findingsFor(host, checked) };
  });
  const hosts = results.map(({ host, findings }) => {
    const loads = !findings.some(({ code }) => code === "HOST_SKIPS");
    return { host, loads, honoursLimits: loads && !findings.some(({ code }) => code === "HOST_WIDENS") };
  });
  const general = checked.findings.filter(({ code }) => code !== "FM_NOT_PORTABLE");
  return { findings: [...general, ...results.flatMap(({ findings }) => findings)], hosts };
}

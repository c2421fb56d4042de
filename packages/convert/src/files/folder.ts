import { basename, join, resolve } from "node:path";
import { asText, type Folder, identify, openSource, own, parse } from "@skillshift/core/internal";
import { unlessRefused } from "./failure.js";
import { listFolder } from "./listing.js";
import { manifestsIn } from "./manifests.js";
import { isFile, isInside } from "./paths.js";
import { readText } from "./read.js";

function versionIn(folder: string): string | undefined {
  const versions = [
    ...manifestsIn(folder).map(
      ({ file }) =>
        () =>
          openSource(identify(readText(file), { file })).skill.version,
    ),
    () => asText(own(parse(readText(join(folder, "package.json"))).data, "version")),
  ];
  return versions.map(unlessRefused).find((version) => version !== undefined);
}

/** What the formats may ask about a skill's folder. Nothing is looked up before they do. */
export function describeFolder(folder: string): Folder {
  const isNearTop = (path: string) => path.split("/").length <= 2 && !/(^|\/)(node_modules|\.git)$/.test(path);
  return {
    name: basename(resolve(folder)),
    files: () => unlessRefused(() => listFolder(folder, isNearTop).files) ?? [],
    hasFile: (path) => !path.includes("\0") && isInside(join(folder, path), folder) && isFile(join(folder, path)),
    version: () => versionIn(folder),
  };
}

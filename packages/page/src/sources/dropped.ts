// The files of a drop, or of a file dialog, by their paths.
import { MAX_FILES } from "../jobs/job.js";
import { isLeftOut } from "../jobs/left-out.js";

type PickedFile = readonly [path: string, file: File];
export type Picked = readonly PickedFile[];

/** Every browser has entries, but Chromium cannot list one on a page from `file://`. There, it has handles. */
type Dropped = FileSystemEntry | FileSystemHandle;
type Item = DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle | null> };

async function* childrenOf(folder: Dropped): AsyncGenerator<Dropped> {
  if ("kind" in folder) return yield* (folder as FileSystemDirectoryHandle).values();
  const reader = (folder as FileSystemDirectoryEntry).createReader();
  const next = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await next(); batch.length > 0; batch = await next()) yield* batch;
}

function fileOf(dropped: Dropped): Promise<File> {
  if ("kind" in dropped) return (dropped as FileSystemFileHandle).getFile();
  return new Promise((resolve, reject) => (dropped as FileSystemFileEntry).file(resolve, reject));
}

async function* filesIn(dropped: Dropped, above = ""): AsyncGenerator<PickedFile> {
  const isFolder = "kind" in dropped ? dropped.kind === "directory" : dropped.isDirectory;
  const path = above + dropped.name + (isFolder ? "/" : "");
  if (isLeftOut(path, () => false)) return;
  if (!isFolder) return yield [path, await fileOf(dropped)];
  // A Python environment is only known by a file in it.
  const children: Dropped[] = [];
  for await (const child of childrenOf(dropped)) children.push(child);
  if (isLeftOut(path, (file) => children.some(({ name }) => path + name === file))) return;
  for (const child of children) yield* filesIn(child, path);
}

function droppedAs(item: Item): Promise<Dropped | null> | Dropped | null {
  return (location.protocol === "file:" && item.getAsFileSystemHandle?.()) || item.webkitGetAsEntry();
}

/** It stops just past the limit. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<Picked> {
  // The browser takes the items away once the event is over, so all are fetched before the first `await`.
  if (![...items].some((item) => item.webkitGetAsEntry()?.isDirectory)) return chosenFiles(files);
  const picked: PickedFile[] = [];
  for (const dropped of await Promise.all([...items].map(droppedAs)))
    for await (const file of dropped ? filesIn(dropped) : []) if (picked.push(file) > MAX_FILES) return picked;
  return picked;
}

export function chosenFiles(files: FileList | null): Picked {
  const picked = [...(files ?? [])].map((file) => [file.webkitRelativePath || file.name, file] as const);
  const paths = new Set(picked.map(([path]) => path));
  return picked.filter(([path]) => !isLeftOut(path, (file) => paths.has(file)));
}

// Migrates every contract below a folder, but only those that need nothing from a person.
// Usage: node migrate-repository.js <folder>
import { migrateFiles } from "@skillshift/convert";

for (const { source, ok, changes, manual, findings } of await migrateFiles(process.argv.slice(2))) {
  if (!ok || manual.length > 0) {
    console.log(`left ${source}: ${[...findings, ...manual].map(({ message }) => message).join("; ")}`);
    process.exitCode = 1;
  } else if (changes.length > 0) {
    const [written] = await migrateFiles([source], { write: true });
    console.log(
      written.ok ? `migrated ${source} from ${written.from}` : `left ${source}: ${written.findings[0].message}`,
    );
    if (!written.ok) process.exitCode = 1;
  }
}

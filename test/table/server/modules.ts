import { existsSync } from "node:fs";
import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";

export async function readModule(folder: string) {
  const manifestPath = path.resolve(folder, "module.json");
  if (!existsSync(manifestPath)) throw new Error(`There is no module at ${manifestPath}. Build it first.`);
  return { folder: path.resolve(folder), manifest: JSON.parse(await readFile(manifestPath, "utf8")) };
}

/** Opening a LevelDB folder locks and rewrites it, so this reads a copy. */
export async function readPack(folder: string) {
  const scratch = await mkdtemp(path.join(tmpdir(), "practice-table-"));
  const sources: unknown[] = [];
  try {
    await cp(folder, path.join(scratch, "pack"), { recursive: true });
    await extractPack(path.join(scratch, "pack"), path.join(scratch, "out"), {
      transformEntry: (entry) => {
        sources.push(entry);
        return false;
      },
    });
  } finally {
    await rm(scratch, { recursive: true });
  }
  return sources;
}

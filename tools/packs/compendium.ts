/** Writes documents as a compendium, which is a LevelDB folder. */
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { Refusal } from "../command.ts";
import { writeJson } from "../files.ts";

export const MODULE = "sensor-ops";
/** Foundry's OBSERVER level, for everybody. */
export const READABLE = { default: 2 };

interface Source {
  _id: string;
  name: string;
  pages?: Source[];
}

/** Foundry wants 16 letters and digits. Taking them from the file's name keeps links and hotbars good across releases. */
export function idFrom(name: string) {
  return name
    .replace(/[^a-z0-9]/gi, "")
    .padEnd(16, "0")
    .slice(0, 16);
}

function checkIds(sources: Source[]) {
  for (const source of sources) {
    const first = sources.find(({ _id }) => _id === source._id);
    if (first !== source) throw new Refusal(`"${first?.name}" and "${source.name}" share the id ${source._id}.`);
    checkIds(source.pages ?? []);
  }
}

export async function writePack(folder: string, collection: "journal" | "macros", sources: Source[]) {
  checkIds(sources);
  const scratch = await mkdtemp(join(tmpdir(), `${MODULE}-pack-`));
  try {
    for (const source of sources) {
      // The compiler drops a document that has no key, and each page needs its own.
      const pages = source.pages?.map((page) => ({ ...page, _key: `!${collection}.pages!${source._id}.${page._id}` }));
      await writeJson(join(scratch, `${source._id}.json`), { ...source, pages, _key: `!${collection}!${source._id}` });
    }
    await compilePack(scratch, folder);
  } finally {
    await rm(scratch, { recursive: true });
  }
  for (const leftover of ["LOCK", "LOG"]) await rm(join(folder, leftover), { force: true });
}

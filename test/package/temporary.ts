import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { mkdir, writeFile } from "node:fs/promises";
import { afterAll } from "vitest";

const made: string[] = [];

afterAll(() => made.splice(0).forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A folder outside the checkout, which lasts until the test file ends. */
export function temporaryFolder() {
  made.push(realpathSync(mkdtempSync(join(tmpdir(), "sensor-ops-test-"))));
  return made.at(-1);
}

/** The same, holding files given by path. */
export async function folderOf(files: Record<string, string | Uint8Array>) {
  const folder = temporaryFolder();
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
  return folder;
}

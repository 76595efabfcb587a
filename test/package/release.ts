import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { tool } from "./run.ts";
import { folderOf, temporaryFolder } from "./temporary.ts";

/** Packages the module, with any arguments of `npm run package`. Returns the folder that stands for release/. */
export async function packaged(...args: string[]) {
  const out = temporaryFolder();
  await tool("package", ["--out", out, ...args]);
  return out;
}

export const unpack = async (release: string) => folderOf(unzipSync(await readFile(join(release, "sensor-ops.zip"))));

/** A module folder as Foundry would install it from the zip. It lasts until the test file ends. */
export const unpackedRelease = async () => unpack(await packaged());

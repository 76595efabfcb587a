/** The licences of the libraries that are bundled into the script. */
import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Refusal } from "./command.ts";
import { readJson } from "./files.ts";

/** Where Vite lists what it bundled. */
export const BUNDLED = "bundled.json";

/** For a library that keeps its licence at the end of its README. */
async function licenceInReadme(name: string) {
  const readme = await readFile(join("node_modules", name, "README.md"), "utf8");
  const start = readme.search(/^Copyright /m);
  if (start < 0) throw new Refusal(`${name} is bundled, but it has no licence text to ship.`);
  return readme.slice(start).trim();
}

export async function writeLicences(folder: string) {
  const libraries: { name: string; version: string; text?: string }[] = await readJson(join(folder, BUNDLED));
  await rm(join(folder, BUNDLED));
  const sections = ["# Libraries bundled in sensor-ops.js"];
  for (const { name, version, text } of libraries) {
    sections.push(`## ${name} ${version}`, text ?? (await licenceInReadme(name)));
  }
  await writeFile(join(folder, "THIRD-PARTY-LICENSES.md"), `${sections.join("\n\n")}\n`);
}

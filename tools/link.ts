/** Links dist/ into a Foundry data folder, so that each build is there at the next reload. */
import { existsSync, lstatSync, mkdirSync, readlinkSync, symlinkSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { command, Refusal } from "./command.ts";

const USAGE = "Name Foundry's user data folder, the one that holds Config and Data: npm run link -- <folder>";

function modulesFolder(given: string) {
  // npm runs a script in the project's folder, and says in INIT_CWD where the user was.
  const folder = resolve(process.env.INIT_CWD ?? "", given);
  const data = existsSync(join(folder, "Data")) ? join(folder, "Data") : folder;
  if (basename(data) !== "Data" || !existsSync(data)) throw new Refusal(`${folder} has no Data folder. ${USAGE}`);
  return join(data, "modules");
}

await command(async () => {
  const [given, ...more] = process.argv.slice(2);
  if (!given || more.length > 0) throw new Refusal(USAGE);
  const [build, modules] = [resolve("dist"), modulesFolder(given)];
  const link = join(modules, "sensor-ops");
  const there = lstatSync(link, { throwIfNoEntry: false });
  if (there && !(there.isSymbolicLink() && resolve(modules, readlinkSync(link)) === build)) {
    throw new Refusal(`${link} exists and is not a link to this build, so it was left alone. Move it away first.`);
  }
  if (!existsSync(join(build, "module.json"))) throw new Refusal("There is no build to link. Run npm run build first.");
  if (!there) {
    mkdirSync(modules, { recursive: true });
    // On Windows a junction needs no administrator. Elsewhere the kind is ignored.
    symlinkSync(build, link, "junction");
  }
  console.log(`${link} is linked to ${build}. Restart Foundry to see the module.`);
});

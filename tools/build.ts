/** Builds the module into dist/. Given another folder, it builds a draft there, and a dead link is only a warning. */
import { command } from "./command.ts";
import { buildModule, buildToShip } from "./module-folder.ts";

const [draft] = process.argv.slice(2);

await command(async () => {
  if (draft === undefined) return buildToShip("dist");
  for (const fault of await buildModule(draft)) console.warn(`Warning: ${fault}`);
});

/** What somebody gets who installs the tarball. Its dependencies are copied in, so that no network is needed. */
import { cp, mkdir, symlink } from "node:fs/promises";
import { join, resolve } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { filesUnder, readJson } from "../../tools/files.ts";
import { run } from "./run.ts";
import { folderOf, temporaryFolder } from "./temporary.ts";

const SOURCES = ["package.json", "tsconfig.json", "tsconfig.lib.json", ".gitignore", "LICENSE", "src", "lang", "tools"];
const CALL = `assess({ ruleset: "gurps", range: "10 million miles", observer: { array: 9, skill: 12 }, target: { sm: 8, powerHeat: 7 } })`;
const TYPED = `
import { assess, kit, type Ruleset } from "sensor-ops";
export const chance: number = ${CALL}.chance;
export const options: Ruleset["options"] = kit.group({});
// @ts-expect-error -- a range is text
assess({ ruleset: "gurps", range: 5, observer: {}, target: {} });
// @ts-expect-error -- Foundry's types do not come along
game;
`;

let project, installed;

beforeAll(async () => {
  // Packing builds lib/ afresh, and other tests are reading the checkout's.
  const checkout = temporaryFolder();
  for (const path of SOURCES) await cp(path, join(checkout, path), { recursive: true });
  await symlink(resolve("node_modules"), join(checkout, "node_modules"), "junction");
  const { stdout } = await run("npm", ["pack", "--json", "--offline"], { cwd: checkout });

  project = await folderOf({
    "package.json": '{ "type": "module" }',
    "use.js": `import { assess } from "sensor-ops"; console.log(${CALL}.chance);`,
    "use.ts": TYPED,
  });
  installed = join(project, "node_modules/sensor-ops");
  await mkdir(installed, { recursive: true });
  await run("tar", ["-xzf", join(checkout, JSON.parse(stdout)[0].filename), "--strip-components=1", "-C", installed]);
  for (const name of Object.keys((await readJson(join(installed, "package.json"))).dependencies)) {
    await cp(join("node_modules", name), join(project, "node_modules", name), { recursive: true });
  }
}, 120_000);

test("it holds the library and its licence, and no source or tools", async () => {
  expect((await filesUnder(installed)).filter((path) => !path.startsWith("lib/"))).toEqual(["LICENSE", "package.json"]);
});

test("plain Node imports it", async () => {
  expect(await run(process.execPath, ["use.js"], { cwd: project })).toEqual({ stdout: "0.5\n", stderr: "" });
});

test.each([
  ["nodenext", "nodenext"],
  ["bundler", "esnext"],
])("its types hold under %s", async (resolution, module) => {
  const options = ["--strict", "--noEmit", "--target", "es2022", "--module", module, "--moduleResolution", resolution];
  const tsc = resolve("node_modules/typescript/bin/tsc");
  expect((await run(process.execPath, [tsc, ...options, "use.ts"], { cwd: project })).stdout).toBe("");
});

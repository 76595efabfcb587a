/** Builds the module folder: dist/, or the folder given. */
import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "vite";

const [outDir = "dist"] = process.argv.slice(2);
const readJson = async (path: string) => JSON.parse(await readFile(path, "utf8"));

await build({
  configFile: false,
  logLevel: "warn",
  build: {
    outDir,
    emptyOutDir: true,
    sourcemap: true,
    target: "es2023",
    lib: { entry: "src/foundry/main.ts", formats: ["es"], fileName: "sensor-ops" },
    // Foundry names a window's hooks after its class.
    rolldownOptions: { output: { minify: true, keepNames: true } },
  },
});
for (const path of ["lang", "templates", "styles", "LICENSE"]) await cp(path, join(outDir, path), { recursive: true });
const { version } = await readJson("package.json");
await writeFile(
  join(outDir, "module.json"),
  JSON.stringify({ ...(await readJson("module.json")), packs: [], version }, null, 2),
);

/** Builds lib/, which is what `import "sensor-ops"` gives in Node, with its types. */
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { build } from "vite";

await build({
  configFile: false,
  logLevel: "warn",
  // A server build leaves the dependencies for npm to install.
  build: { ssr: "src/index.ts", outDir: "lib", target: "node20" },
});
const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
execFileSync(process.execPath, [tsc, "--project", "tsconfig.lib.json"], { stdio: "inherit" });

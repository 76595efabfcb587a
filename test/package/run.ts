import { execFile } from "node:child_process";
import { resolve } from "node:path";
import { promisify } from "node:util";

/** Rejects, with everything that the program printed, unless it succeeds. */
export const run = (program: string, args: string[], options = {}) =>
  promisify(execFile)(program, args, options).catch((cause) => {
    throw new Error(`${program} failed:\n${cause.stdout}${cause.stderr}`, { cause });
  });

/** Runs a script in tools/ as its npm command would. */
export const tool = (name: string, args: string[] = [], options = {}) =>
  run(process.execPath, [resolve("node_modules/tsx/dist/cli.mjs"), resolve(`tools/${name}.ts`), ...args], options);

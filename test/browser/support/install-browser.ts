import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { chromium } from "playwright-core";
import which from "which";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

export function findBrowser() {
  const { CHROME } = process.env;
  if (CHROME) {
    const chosen = which.sync(CHROME, { nothrow: true });
    if (!chosen) throw new Error(`CHROME is set to "${CHROME}", which is not a program.`);
    return chosen;
  }
  const candidates = [...NAMES, chromium.executablePath()];
  return candidates.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ?? undefined;
}

// Ubuntu's chromium package is only a pointer to a snap, so it does not count as Debian.
const isDebian = () => existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));

export default function installBrowser() {
  if (findBrowser()) return;
  const run = (command: string, ...args: string[]) =>
    execFileSync(command, args, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
  if (process.getuid?.() === 0 && isDebian()) {
    run("apt-get", "update");
    run("apt-get", "install", "--yes", "--no-install-recommends", "chromium", "fonts-liberation");
  } else run(process.execPath, "node_modules/playwright-core/cli.js", "install", "--no-shell", "chromium");
}

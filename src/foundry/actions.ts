/** What buttons and macros both do. Each rejects with a Problem if it is refused. */
import { phrase, Problem } from "../rules/phrase.ts";
import type { OrderData } from "../tracks/orders/index.ts";
import type { Verdict } from "../tracks/referee.ts";
import { ask } from "./authority.ts";
import { notify } from "./say.ts";

export type ScanChoices = Omit<OrderData<"scan">, "ships" | "askedAt">;

/** The reply is the same whatever was or was not out there. */
function acknowledge(verdict: Verdict, done?: string): Verdict {
  if (verdict.repeated) notify("info", phrase("notices.repeated"));
  else if (done) notify("info", phrase(done));
  return verdict;
}

/** With no ships, the GM has every ship scan. */
export async function scan(scene: Scene, ships: string[] | undefined, choices: ScanChoices = {}): Promise<Verdict> {
  return acknowledge(await ask(scene, "scan", { ...choices, ships, askedAt: game.time.worldTime }), "notices.scanned");
}

export async function perform(scene: Scene, ship: string, task: string, target?: string): Promise<Verdict> {
  return acknowledge(await ask(scene, "task", { ship, task, target }));
}

export function requireGM(): void {
  if (!game.user.isGM) throw new Problem("refusals.gmOnly");
}

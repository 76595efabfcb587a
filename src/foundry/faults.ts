/** Tells the GM, once each, what is keeping ships hidden. */
import { type Phrase, phrase } from "../rules/phrase.ts";
import { notify, say } from "./say.ts";
import { onChange, type Situation, situationOf } from "./situation.ts";
import { sensorsAreOn } from "./storage.ts";
import { isReady } from "./ready.ts";

export function faultsOf({ fleet, stored }: Situation): Phrase[] {
  const ships = fleet.members.filter(({ fault }) => fault);
  const loose = stored.faults.filter(
    ({ cause }) => cause !== fleet.fault && !ships.some(({ fault }) => fault === cause),
  );
  return [
    ...(fleet.fault ? [phrase("refusals.cannotScan", { cause: fleet.fault })] : []),
    ...ships.map(({ name, fault = "" }) => phrase("faults.ship", { name, cause: fault })),
    ...loose.map(({ cause }) => phrase("faults.entry", { cause })),
  ];
}

const MOST_AT_ONCE = 3;

export function reportFaults(): void {
  let told = new Set<string>();
  const report = (): void => {
    if (!isReady() || !game.user.isGM) return;
    const scenes = game.scenes.filter((scene) => sensorsAreOn(scene) && (scene.isView || scene.active));
    const faults = new Set(scenes.flatMap((scene) => faultsOf(situationOf(scene)).map(say)));
    for (const text of [...faults].filter((each) => !told.has(each)).slice(0, MOST_AT_ONCE))
      notify("error", text, true);
    told = faults;
  };
  onChange(report);
  Hooks.on("canvasReady", report);
}

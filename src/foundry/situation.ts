/** A scene as this client has it now. It is worked out when first asked for, and kept until something changes. */
import { type Fleet, type Member, muster } from "../tracks/fleet.ts";
import { type Picture, pictureOf, shipsCrewedBy, shipsOfSide } from "../tracks/picture.ts";
import { previewStage } from "../tracks/preview.ts";
import { foresee } from "../tracks/settle.ts";
import type { Stage } from "../tracks/stage.ts";
import type { State } from "../tracks/state.ts";
import type { Stored } from "../tracks/stored.ts";
import { snapshotOf } from "./snapshot.ts";
import { storedOf } from "./storage.ts";

/** Whose eyes to look through. */
export interface Viewer {
  kind: "user" | "side" | "ship";
  id: string;
}

export class Situation {
  readonly scene: Scene;
  readonly stored: Stored;
  readonly fleet: Fleet;
  /** Every token that the scene had, ship or not. */
  readonly tokenIds: Set<string>;
  readonly #pictures = new Map<string, Picture>();
  #stage: Stage | undefined;

  constructor(scene: Scene) {
    this.scene = scene;
    this.stored = storedOf(scene);
    this.fleet = muster(snapshotOf(scene), this.stored);
    this.tokenIds = new Set(this.fleet.snapshot.tokens.map(({ id }) => id));
  }

  get state(): State {
    return this.stored.state;
  }

  /** For odds, facts and data cards. */
  get stage(): Stage {
    return (this.#stage ??= previewStage(this.fleet, this.state));
  }

  shipsOf({ kind, id }: Viewer): Member[] {
    if (kind === "user") return shipsCrewedBy(this.fleet, id);
    return kind === "side" ? shipsOfSide(this.fleet, id) : this.fleet.members.filter((ship) => ship.id === id);
  }

  picture(viewer: Viewer): Picture {
    const key = `${viewer.kind}:${viewer.id}`;
    let picture = this.#pictures.get(key);
    if (!picture) {
      const own = this.shipsOf(viewer);
      picture = pictureOf(this.fleet, foresee(this.fleet, this.state, own), own);
      this.#pictures.set(key, picture);
    }
    return picture;
  }
}

let situations = new WeakMap<Scene, Situation>();
const listeners = new Set<() => void>();
let announcing = false;

export function situationOf(scene: Scene): Situation {
  const situation = situations.get(scene) ?? new Situation(scene);
  situations.set(scene, situation);
  return situation;
}

/** Calls back after each batch of changes, before the next frame is drawn. Returns a function that stops that. */
export function onChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Tells the listeners that what they show may be out of date. */
export function announce(): void {
  if (announcing) return;
  announcing = true;
  queueMicrotask(() => {
    announcing = false;
    // Each in a task of its own, so that one that fails cannot leave the map stale.
    for (const listener of listeners) queueMicrotask(listener);
  });
}

/** With no scene, all of them have changed. */
export function invalidate(scene?: Scene | null): void {
  if (scene) situations.delete(scene);
  else situations = new WeakMap();
  announce();
}

/** Seats the referee and the exchange at Foundry's table. */
import type { Phrase } from "../rules/phrase.ts";
import { Exchange } from "../tracks/exchange.ts";
import type { Sender } from "../tracks/job.ts";
import type { OrderData, OrderType } from "../tracks/orders/index.ts";
import { Referee, type Verdict } from "../tracks/referee.ts";
import { writeChart } from "./chart.ts";
import { post, retract } from "./chat/post.ts";
import { MODULE } from "./names.ts";
import { notify } from "./say.ts";
import { snapshotOf } from "./snapshot.ts";
import { storedOf, writeState } from "./storage.ts";

export const CHANNEL = `module.${MODULE}`;

export const isActiveGM = (): boolean => game.users.activeGM?.id === game.user.id;
const senderOf = ({ id, isGM }: User.Stored): Sender => ({ id, gm: isGM });

function tellGM(text: Phrase, cause?: unknown): void {
  console.warn(`${MODULE} |`, cause);
  notify("error", text);
}

export const referee = new Referee({
  isActiveGM,
  tellGM,
  post,
  retract,
  writeChart,
  read(sceneId) {
    const scene = game.scenes.get(sceneId);
    return scene && { snapshot: snapshotOf(scene), stored: storedOf(scene) };
  },
  write: (sceneId, patch) => writeState(game.scenes.get(sceneId, { strict: true }), patch),
  async setWorldTime(seconds) {
    await game.time.set(seconds);
  },
});

const exchange = new Exchange(
  {
    isActiveGM,
    tellGM,
    self: () => senderOf(game.user),
    user(id) {
      const user = typeof id === "string" ? game.users.get(id) : undefined;
      return user && senderOf(user);
    },
    gmIsOnline: () => !!game.users.activeGM,
    emit: (packet) => game.socket.emit(CHANNEL, packet),
    newId: () => foundry.utils.randomID(),
    now: () => performance.now(),
    after(milliseconds, callback) {
      const timer = setTimeout(callback, milliseconds);
      return () => clearTimeout(timer);
    },
  },
  referee,
);

/** Has the active GM's client carry out an order. Rejects with a Problem if it is refused. */
export function ask<Type extends OrderType>(scene: Scene, type: Type, data: OrderData<Type>): Promise<Verdict> {
  return exchange.ask(scene.id ?? "", type, data);
}

export function openExchange(): void {
  game.socket.on(CHANNEL, (payload: unknown, senderId: unknown) => void exchange.receive(payload, senderId));
  let gm = game.users.activeGM;
  Hooks.on("userConnected", (user, connected) => {
    if (user === gm && !connected) exchange.abandon();
    gm = game.users.activeGM;
  });
}

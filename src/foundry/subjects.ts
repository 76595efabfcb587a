/** Works out which ships a macro or a button means. */
import { Problem } from "../rules/phrase.ts";
import type { Member } from "../tracks/fleet.ts";
import { type Situation, situationOf } from "./situation.ts";
import { sensorsAreOn } from "./storage.ts";

type Token = foundry.canvas.placeables.Token;
type One = Token | TokenDocument | Actor | string;
/** A token, an actor, a token's id, several of those, or nothing for the selected or crewed ship. */
export type Subject = One | One[] | null | undefined;

const documentOf = (one: One): TokenDocument | Actor | string =>
  one instanceof foundry.canvas.placeables.Token ? one.document : one;

export function selectedIds(): string[] {
  return (canvas.tokens?.controlled ?? []).flatMap(({ document }) => document.id ?? []);
}

/** The scene that the subject is on; otherwise the one being viewed, or failing that the active one. */
export function situationFor(subject?: Subject): Situation {
  const [first] = [subject ?? []].flat().map(documentOf);
  const own = first instanceof TokenDocument ? first.parent : first instanceof Actor ? first.token?.parent : undefined;
  const scene = [own, canvas.scene, game.scenes.active].find(sensorsAreOn);
  if (!scene) throw new Problem("refusals.sensorsOff");
  return situationOf(scene);
}

/** The ships whose sensor sheet this user may open. */
export function shipsOpenTo(situation: Situation): Member[] {
  const ships = game.user.isGM ? situation.fleet.members : situation.shipsOf({ kind: "user", id: game.user.id });
  return ships.filter(({ observer }) => observer);
}

function matches({ scene }: Situation, ships: Member[], one: One): Member[] {
  const subject = documentOf(one);
  const token = subject instanceof Actor ? subject.token : subject;
  const id = typeof token === "string" ? token : token?.id;
  const itself = ships.filter((ship) =>
    id ? ship.id === id : scene.tokens.get(ship.id)?.actorId === (subject as Actor).id,
  );
  if (itself.length > 0 || typeof subject === "string") return itself;
  // A character stands for the ship that they are aboard.
  const actorId = subject instanceof Actor ? subject.id : subject.actorId;
  const aboard = ships.filter(({ hull }) => hull.operatorId === actorId || hull.aboard?.includes(actorId ?? ""));
  return aboard.length === 0 && !game.user.isGM && actorId === game.user.character?.id ? ships : aboard;
}

/** Never empty. `among` is what may be meant: by default, the ships that the user crews. */
export function shipsMeant(
  situation: Situation,
  subject: Subject,
  among = shipsOpenTo(situation),
): [Member, ...Member[]] {
  const given = [subject ?? []].flat();
  const isSubject = (one: unknown): boolean =>
    typeof one === "string" || one instanceof Actor || documentOf(one as One) instanceof TokenDocument;
  if (!given.every(isSubject)) throw new Problem("refusals.subject");
  const named = given.map((one) => matches(situation, among, one));
  const selected = (canvas.tokens?.controlled ?? []).flatMap((token) => matches(situation, among, token));
  const fallback = selected.length > 0 || game.user.isGM ? selected : among;
  const [first, ...rest] = new Set(given.length > 0 ? named.flat() : fallback);
  if (first && named.every((ships) => ships.length > 0)) return [first, ...rest];
  if (!game.user.isGM) throw new Problem(given.length > 0 ? "refusals.notCrew" : "refusals.noShip");
  throw given.length > 0 ? new Problem("refusals.unknownShip", { field: "ship" }) : new Problem("refusals.selectShip");
}

import { NOTHING, type Parts } from "../rules/knowledge.ts";
import type { Sighting } from "../rules/look.ts";
import { allFacts, claimOf } from "./dossier.ts";
import type { Draft } from "./draft.ts";
import type { Member } from "./fleet.ts";
import { isCurrent, knowsMore, type Moment, nextTrack } from "./lifecycle.ts";
import { partsOf } from "./part-lists.ts";
import { diff } from "./patch.ts";
import type { Stage } from "./stage.ts";
import type { Claim, Track } from "./state.ts";

/** Gives a side's next number to a contact that has none. Numbers are never used twice. */
export function designate(draft: Draft, side: string, target: string): void {
  if (draft.state.contacts[side]?.[target]) return;
  const record = draft.state.sides[side];
  const number = (record?.lastNumber ?? 0) + 1;
  draft.put("sides", side, { ...record, lastNumber: number });
  draft.set("contacts", side, target, { number });
}

/** Writes sightings into a draft: tracks, designations, transponder claims and the dossiers behind stale markers. */
export class Keeper {
  readonly #draft: Draft;
  readonly #stage: Stage;
  readonly #moment: Moment;
  readonly #claims = new Map<Member, Claim>();
  readonly #filed = new Set<Member>();

  constructor(draft: Draft, stage: Stage, moment: Moment) {
    this.#draft = draft;
    this.#stage = stage;
    this.#moment = moment;
  }

  /** `allowed` limits what can be gained. Returns whether the track changed. */
  record(
    observer: Member,
    target: Member,
    prior: Track | undefined,
    sighting: Sighting | undefined,
    allowed?: Parts,
  ): boolean {
    const next = nextTrack(prior, sighting, target.fix, this.#moment, allowed);
    if (next !== prior) {
      this.#draft.set("tracks", observer.id, target.id, next);
      if (next && !prior) designate(this.#draft, observer.side, target.id);
      if (next?.lost && next.lost !== prior?.lost) this.#file(target);
    }
    if (sighting?.squawk && isCurrent(next)) this.#hear(observer.side, target);
    return next !== prior;
  }

  /** Records losses at once, and holds gains beyond `granted` for the GM's approval. */
  propose(observer: Member, target: Member, sighting: Sighting | undefined, granted: Parts = NOTHING): boolean {
    const { state } = this.#draft;
    const shown = state.tracks[observer.id]?.[target.id];
    const waiting = state.pending[observer.id]?.[target.id];
    const changed = this.record(observer, target, shown, sighting, partsOf(shown?.knows) | granted);
    const hoped = nextTrack(waiting ?? shown, sighting, target.fix, this.#moment);
    const next = knowsMore(hoped, state.tracks[observer.id]?.[target.id]) ? hoped : undefined;
    this.#draft.set("pending", observer.id, target.id, next);
    return changed || next !== waiting;
  }

  #hear(side: string, target: Member): void {
    const claim = this.#claims.get(target) ?? claimOf(this.#stage, target);
    this.#claims.set(target, claim);
    const contact = this.#draft.state.contacts[side]?.[target.id];
    if (contact && (!contact.claim || diff(contact.claim, claim))) {
      this.#draft.set("contacts", side, target.id, { ...contact, claim });
    }
  }

  #file(target: Member): void {
    if (!target.token || this.#filed.has(target)) return;
    this.#filed.add(target);
    const facts = allFacts(this.#stage, target).filter(({ lasting }) => lasting);
    this.#draft.put("dossiers", target.id, { name: target.name.slice(0, 200), facts });
  }
}

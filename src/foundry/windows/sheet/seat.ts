/** Where the user is in the sheet: which ship, tab, page and contact. */
import type { Member } from "../../../tracks/fleet.ts";
import type { Contact } from "../../../tracks/picture.ts";
import { say, words } from "../../say.ts";
import { type Situation, situationOf } from "../../situation.ts";
import { sensorsAreOn } from "../../storage.ts";
import { shipsOpenTo } from "../../subjects.ts";
import { conditionControls } from "../condition-controls.ts";
import type { Views } from "../steady-window.ts";
import { cardOf, exposureView } from "./own-ship.ts";
import { keyOf, listed } from "./rows.ts";
import { mayMoveClock, scanFields } from "./scan-form.ts";
import { scopeView } from "./scope.ts";
import { contactView, listView, PAGE_SIZE, type Station, taskButtons, warningsView } from "./views.ts";

export function firstCrewed(situation: Situation): Member | undefined {
  const ships = shipsOpenTo(situation);
  return ships.find(({ hull }) => hull.crew.length > 0) ?? ships[0];
}

export class Seat {
  readonly sceneId: string;
  readonly shipId: string | undefined;
  tab: "contacts" | "ship" = "contacts";
  page = 0;
  moveClock = false;
  #selected: string | undefined;
  /** The user made the selection. */
  #chosen = false;

  constructor(scene: Scene, shipId: string | undefined) {
    this.sceneId = scene.id ?? "";
    this.shipId = shipId;
  }

  get situation(): Situation | undefined {
    const scene = game.scenes.get(this.sceneId);
    return sensorsAreOn(scene) ? situationOf(scene) : undefined;
  }

  /** Or why there is nothing to show. */
  station(): Station | string {
    const { situation } = this;
    if (!situation) return words("refusals.sensorsOff");
    const ship = shipsOpenTo(situation).find(({ id }) => id === this.shipId);
    if (!ship) return words(this.shipId ? "sheet.gone" : "refusals.noShip");
    // A fault's cause may count or name ships.
    const fault = situation.fleet.fault ?? ship.fault;
    if (fault) return [words("sheet.unavailable"), ...(game.user.isGM ? [say(fault)] : [])].join(" ");
    return { situation, ship, picture: situation.picture({ kind: "ship", id: ship.id }) };
  }

  selected({ picture }: Station): Contact | undefined {
    return [...picture.values()].find((contact) => keyOf(contact) === this.#selected);
  }

  /** Selects a contact, or the one that many rows from it, and turns to its page. Returns the key selected. */
  select({ picture, ship }: Station, key: string | undefined, offset = 0): string | undefined {
    const keys = listed(picture, ship).map(keyOf);
    const index = Math.max(0, Math.min(keys.length - 1, keys.indexOf(key ?? "") + offset));
    this.#chosen = true;
    this.tab = "contacts";
    this.page = Math.floor(index / PAGE_SIZE);
    return (this.#selected = keys[index]);
  }

  views(): Views {
    const station = this.station();
    const { situation } = this;
    const ships = (situation ? shipsOpenTo(situation) : []).map(({ id, name }) => ({
      id,
      name,
      chosen: id === this.shipId,
    }));
    const header = { ships, adrift: !ships.some(({ chosen }) => chosen) };
    if (typeof station === "string") return { header, warnings: { message: station } };
    return this.#working(station, header);
  }

  #working(station: Station, header: object): Views {
    const { situation, ship, picture } = station;
    const contacts = listed(picture, ship);
    this.page = Math.max(0, Math.min(this.page, Math.ceil(contacts.length / PAGE_SIZE) - 1));
    const first = this.page * PAGE_SIZE;
    const page = contacts.slice(first, first + PAGE_SIZE);
    // A planet that was selected for want of anything better gives way to the first contact.
    const held = this.selected(station);
    const selected = held && (this.#chosen || held.number > 0) ? held : page[0];
    const { combat } = situation.fleet.snapshot;
    this.#selected = selected && keyOf(selected);
    const shown = { contacts, page, selected };
    const tabs = ["contacts", "ship"].map((id) => ({
      id,
      label: words(`sheet.tabs.${id}`),
      active: id === this.tab,
      count: id === "contacts" && contacts.length,
    }));
    return {
      header: { ...header, working: true, inCombat: !!combat, tasks: taskButtons(situation, "self") },
      scan: combat
        ? undefined
        : {
            fields: scanFields(situation),
            clock: mayMoveClock(situation) && { ticked: this.moveClock },
            tasks: taskButtons(situation, "sky"),
          },
      warnings: warningsView(station),
      scope: {
        ...scopeView(ship, picture, shown, situation.fleet.scale.kmPerSpace),
        exposure: exposureView(situation, ship),
      },
      tabs: { tabs },
      ...(this.tab === "ship"
        ? { ship: { card: cardOf(situation, ship), controls: conditionControls(situation, ship) } }
        : {
            list: listView(station, shown, first),
            contact: selected && contactView(station, selected),
          }),
    };
  }
}

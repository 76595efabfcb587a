import { shipsMeant, shipsOpenTo, situationFor, type Subject } from "../../subjects.ts";
import { firstCrewed } from "./seat.ts";
import { SensorSheet } from "./window.ts";

let sheet: SensorSheet | undefined;

/** Opens the sensor sheet of the ship meant. A GM who has selected no ship gets the first that has a crew. */
export async function openSheet(subject?: Subject): Promise<unknown> {
  const situation = situationFor(subject);
  const selected = shipsOpenTo(situation).some(({ id }) => canvas.tokens?.get(id)?.controlled);
  const vague = game.user.isGM && !selected && [subject ?? []].flat().length === 0;
  const { id } = (vague ? firstCrewed(situation) : undefined) ?? shipsMeant(situation, subject)[0];
  sheet ??= new SensorSheet(situation.scene, id);
  sheet.board(situation.scene, id);
  return sheet.render({ force: true });
}

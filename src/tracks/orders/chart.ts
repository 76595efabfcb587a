import { group } from "../../rules/schema.ts";
import { crewedShip } from "../job.ts";
import { id, order } from "./order.ts";

/** Players usually may not create journal entries, so the GM's client writes a crew's chart for them. */
export const chart = order({
  by: "crew",
  schema: group({ ship: id }),
  run(job, { ship }, sender) {
    crewedShip(job.muster(), ship, sender);
    job.musterToScan();
    job.chart = ship;
  },
});

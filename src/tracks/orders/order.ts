import type { Schema } from "../../rules/schema.ts";
import { list, text } from "../../rules/schema.ts";
import type { Job, Sender } from "../job.ts";
import { MOST_OBJECTS, MOST_SHIPS } from "../state.ts";

/** Something that a user can ask the GM's client to do. Running an order twice must change no more than once. */
export interface Order<Data = never, Entered = unknown> {
  by: "crew" | "gm";
  /** It may be given before sensors are turned on. */
  anytime?: boolean;
  schema: Schema<Data, Entered>;
  run(job: Job, data: Data, sender: Sender): void;
}

export function order<Data, Entered>(definition: Order<Data, Entered>): Order<Data, Entered> {
  return definition;
}

export const id = text(64);
export const ids = list(id, MOST_SHIPS + MOST_OBJECTS);

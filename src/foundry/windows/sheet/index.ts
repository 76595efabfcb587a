import type { Subject } from "../../subjects.ts";
export function openSheet(subject?: Subject): Promise<unknown> {
  return Promise.resolve(subject);
}

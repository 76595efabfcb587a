import type { Subject } from "./subjects.ts";
export function applyPreset(subject: Subject, preset: string | Actor): Promise<unknown> {
  return Promise.resolve([subject, preset]);
}

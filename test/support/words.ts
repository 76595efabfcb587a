import en from "../../lang/en.json" with { type: "json" };
import { Problem } from "../../src/rules/phrase.ts";
import { speaker } from "../../src/words.ts";

/** English, failing on any key that lang/en.json lacks. */
export const say = speaker({
  locale: "en",
  lookup(key) {
    const text = key.split(".").reduce((node, part) => node?.[part], en.SENSOR_OPS);
    if (typeof text !== "string") throw new Error(`lang/en.json has no text for ${key}`);
    return text;
  },
});

/** The message of the Problem that `work` throws. */
export function refusal(work) {
  try {
    work();
  } catch (error) {
    if (error instanceof Problem) return say(error.phrase);
    throw error;
  }
  throw new Error("Nothing was refused");
}

import { ambush, ambushEvening } from "./ambush.ts";
import { fleet, fleetEvening } from "./fleet.ts";
import { survey, surveyEvening } from "./survey.ts";

export { ambush, fleet, survey };

/** The module that plays the GM's ships in the ambush. */
export const DIRECTOR = "test/scenarios/director";

/** The first is the one that the table starts on. */
export const scenarios = {
  ambush: () => ambush(),
  fleet,
  survey,
  "ambush-from-the-start": ambushEvening,
  "fleet-from-the-start": fleetEvening,
  "survey-from-the-start": surveyEvening,
};

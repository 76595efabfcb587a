/** Two players on opposite sides, twelve ships each, under GURPS Spaceships. */
import { actor, conditions, idOf, ownedBy, settingsOf, token, world } from "./world.ts";

export const MOON = "Cinder";
const ROSTER = ["Cruiser", "Carrier", "Picket", ...Array.from({ length: 9 }, (_, index) => `Fighter ${index + 1}`)];
const ART = { cruiser: "cruiser", carrier: "trader", picket: "scout", fighter: "fighter" };

export const shipsOf = (colour) => ROSTER.map((ship) => `${colour} ${ship}`);

/** The fighters are unlinked tokens of one actor. */
function squadron(colour, owner, column, inward) {
  const actors = Object.keys(ART).map((preset) =>
    actor(`${colour} ${preset[0].toUpperCase()}${preset.slice(1)}`, {
      art: ART[preset],
      owners: [owner],
      profile: { preset },
    }),
  );
  const rotation = inward > 0 ? 270 : 90;
  const tokens = shipsOf(colour).map((name, index) => {
    const place = [
      [column, 6],
      [column, 8],
      [column + 2 * inward, 7],
    ][index] ?? [column - inward, index - 1];
    return token(actors[Math.min(index, 3)], place, { name, rotation, displayName: index < 3 ? 50 : 30 });
  });
  return { actors, tokens };
}

function fleetWorld(title, orders, combat) {
  const [blue, gold] = [squadron("Blue", "player1", 1, 1), squadron("Gold", "player2", 18, -1)];
  // The GM has left one enemy sheet open to Player 1, for the console to point out.
  gold.actors[1].ownership = { ...ownedBy("player2"), [Object.keys(ownedBy("player1"))[1]]: 2 };
  const moon = actor(MOON, { art: "moon", profile: { preset: "rocky", radius: "1,500 km" } });
  return world({
    title,
    ruleset: "gurps",
    scale: [40_000_000, "mi"],
    settings: { simultaneous: true },
    actors: [...blue.actors, ...gold.actors, moon],
    tokens: [token(moon, [10, 2], { size: 3, disposition: 0 }), ...blue.tokens, ...gold.tokens],
    orders: [settingsOf(MOON, { landmark: "moon" }), ...orders],
    combat,
  });
}

/** Sides named and a combat begun. */
export const fleet = () =>
  fleetWorld(
    "The fleet action",
    ["Blue", "Gold"].flatMap((name) => [
      ["side", { side: idOf(name), name }],
      settingsOf(shipsOf(name), { side: idOf(name) }),
      conditions(`${name} Picket`, { burning: true }),
    ]),
    ["Blue Cruiser", "Gold Cruiser", "Blue Picket", "Gold Picket"],
  );

/** The same evening from its start, with the sides still to be named. */
export const fleetEvening = () => fleetWorld("The fleet action, from the start", []);

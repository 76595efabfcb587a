/** Plays the GM's ships, so that clicking through the turns tells the whole story. */
const played = new Set();

async function play(token, steps) {
  const { api } = game.modules.get("sensor-ops");
  for (const { to, conditions, lock } of steps) {
    if (to) await token.update({ x: to[0] * token.parent.grid.size, y: to[1] * token.parent.grid.size });
    if (to) await token.object?.movementAnimationPromise;
    if (conditions) await api.setConditions(token, conditions, { atOnce: true });
    if (lock) await api.lock(token, lock);
  }
}

Hooks.on("combatTurnChange", ({ round, combatant }) => {
  const token = combatant?.token;
  const steps = token?.parent.flags.director?.script[token.id]?.[round];
  const key = `${token?.id}:${round}`;
  if (!steps || !game.user.isActiveGM || played.has(key)) return;
  played.add(key);
  play(token, steps).catch(game.modules.get("sensor-ops").api.warn);
});

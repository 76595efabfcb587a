/* global game, scope, token, actor */
// The ship tries for a fire-control lock on the contact that you have targeted.
const { api } = game.modules.get("sensor-ops");
// A Twodsix ship position passes `ship`. A selected token stands for the whole selection.
const subject = scope.ship ?? (token?.controlled ? undefined : (token ?? actor));
await api.lock(subject).catch(api.warn);

/* global game, scope, token, actor */
// The ship stops emitting, as far as the rules let it.
const { api } = game.modules.get("sensor-ops");
// A Twodsix ship position passes `ship`. A selected token stands for the whole selection.
const subject = scope.ship ?? (token?.controlled ? undefined : (token ?? actor));
await api.goSilent(subject).catch(api.warn);

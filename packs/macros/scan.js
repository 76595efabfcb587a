/* global game, scope, token, actor */
// The ship scans now. In combat that is its one scan of the round.
const { api } = game.modules.get("sensor-ops");
// A Twodsix ship position passes `ship`. A selected token stands for the whole selection.
const subject = scope.ship ?? (token?.controlled ? undefined : (token ?? actor));
await api.scan(subject).catch(api.warn);

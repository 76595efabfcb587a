let nextId = 1;

function run({ hook, id, fn, once }, args) {
  if (once) Hooks.off(hook, id);
  try {
    return fn(...args);
  } catch (error) {
    // A listener's exception is logged and stops nothing.
    console.error(`Error in a listener of the hook "${hook}":`, error);
  }
}

export const Hooks = {
  events: {},
  on(hook, fn, { once = false } = {}) {
    Hooks.events[hook] = [...(Hooks.events[hook] ?? []), { hook, id: nextId, fn, once }];
    return nextId++;
  },
  once: (hook, fn) => Hooks.on(hook, fn, { once: true }),
  off(hook, fnOrId) {
    Hooks.events[hook] = (Hooks.events[hook] ?? []).filter(({ id, fn }) => id !== fnOrId && fn !== fnOrId);
  },
  call: (hook, ...args) => (Hooks.events[hook] ?? []).every((listener) => run(listener, args) !== false),
  callAll(hook, ...args) {
    for (const listener of Hooks.events[hook] ?? []) run(listener, args);
    return true;
  },
};

import { track, work } from "./work.js";

const handlers = { reload: () => location.reload() };
const requests = new Map();
let socket;
let nextId = 0;
/** Messages wait here until the world's documents exist. */
let backlog = [];

export const onMessage = (kind, handler) => (handlers[kind] = handler);

function receive(message) {
  if (message.kind === "reply") return requests.get(message.id)(message);
  work.started++;
  handlers[message.kind](message);
}

export const connect = (user) =>
  new Promise((resolve, reject) => {
    socket = new WebSocket(`ws://${location.host}/?${new URLSearchParams({ user })}`);
    socket.onclose = ({ reason }) => reject(new Error(reason || "The practice table is not running."));
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.kind === "welcome") resolve(message);
      else if (backlog) backlog.push(message);
      else receive(message);
    };
  });

export function startListening() {
  const messages = backlog;
  backlog = null;
  messages.forEach(receive);
}

/** `onResult` runs as the reply arrives, so that a client's own writes keep their place among everyone else's. */
export const send = (message, onResult = (result) => result) =>
  new Promise((resolve, reject) => {
    const id = nextId++;
    requests.set(id, ({ result, error }) => {
      requests.delete(id);
      if (error) reject(new Error(error));
      else resolve((async () => onResult(result))());
    });
    socket.send(JSON.stringify({ ...message, id }));
  });

export const request = (message, onResult) => track(send(message, onResult));

const listeners = new Map();
onMessage("emit", ({ channel, data, userId }) => listeners.get(channel)?.forEach((listener) => listener(data, userId)));

export const moduleSocket = {
  on: (channel, listener) => void listeners.set(channel, [...(listeners.get(channel) ?? []), listener]),
  off: (channel, listener) =>
    void listeners.set(
      channel,
      listeners.get(channel)?.filter((other) => listener && other !== listener),
    ),
  emit: (channel, data) => void request({ kind: "emit", channel, data }),
};

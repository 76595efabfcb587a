/** The path of a write: this client's pre-hooks, the server, then every client's hooks. */
import { diffChanges, hasLegacyKeys, reviveOperators } from "../../common/changes.js";
import { expandObject, isEmpty } from "../../common/objects.js";
import { cleanFields, COLLECTIONS, EMBEDDED } from "../../common/schema.js";
import { applyOperation, locate } from "../../common/store.js";
import { onMessage, request } from "../core/connection.js";
import { track } from "../core/work.js";

/** The table's own code listens here, just before the hooks, which it leaves to modules. */
export const afterApply = [];

/** Makes `collection` hold one document for each source, keeping those that it already has. */
export function syncCollection(collection, type, sources, parent = null) {
  const known = new Map(collection.entries());
  collection.clear();
  for (const source of sources) {
    const document = known.get(source._id) ?? new CONFIG[type].documentClass(source, { parent, stored: true });
    document._source = source;
    collection.set(source._id, document);
  }
}

function find(type, parent, id) {
  if (!parent) return game[COLLECTIONS[type]].get(id);
  return type === "Actor" ? parent.actor : parent[EMBEDDED[parent.documentName][type]].get(id);
}

function existing(type, parent, id) {
  const document = find(type, parent, id);
  if (!document) throw new Error(`${type} id [${id}] does not exist in its collection.`);
  return document;
}

const PREPARE = {
  async create(type, parent, data, options) {
    const document = new CONFIG[type].documentClass(data.toObject?.() ?? data, { parent });
    if ((await document._preCreate(data, options, game.user)) === false) return null;
    return (options.noHook || Hooks.call(`preCreate${type}`, document, data, options, game.userId)) && document._source;
  },
  async update(type, parent, data, options) {
    const document = existing(type, parent, data._id);
    const changes = expandObject(data);
    if (game.release.generation >= 14 && hasLegacyKeys(changes)) {
      console.warn('Deprecated since version 14: the "-=" and "==" keys. Use ForcedDeletion and ForcedReplacement.');
    }
    if ((await document._preUpdate(changes, options, game.user)) === false) return null;
    if (!options.noHook && !Hooks.call(`preUpdate${type}`, document, changes, options, game.userId)) return null;
    const clean = cleanFields(type, changes);
    const diff = diffChanges(document._source, clean);
    if (!options.diff) return clean;
    return !isEmpty(diff) && { ...(options.recursive ? diff : clean), _id: data._id };
  },
  async delete(type, parent, id, options) {
    const document = existing(type, parent, id);
    if ((await document._preDelete(options, game.user)) === false) return null;
    return (options.noHook || Hooks.call(`preDelete${type}`, document, options, game.userId)) && { _id: id };
  },
};

async function prepareAndSend(action, type, list, { parent = null, ...given } = {}) {
  const options = { render: true, ...(action === "update" && { diff: true, recursive: true }), ...given };
  const entries = [];
  for (const item of list) entries.push(await PREPARE[action](type, parent, item, options));
  if (!entries.some(Boolean)) return [];
  const operation = { action, type, parentUuid: parent?.uuid, entries: entries.filter(Boolean), options };
  try {
    return await request({ kind: "write", operation }, (accepted) =>
      receive({ operation: accepted, userId: game.userId }),
    );
  } catch (error) {
    ui.notifications.error(error.message, { console: false });
    throw error;
  }
}

export const write = (...args) => track(prepareAndSend(...args));

function receive({ operation, userId }) {
  const { action, type, parentUuid, entries } = operation;
  const parent = parentUuid ? fromUuidSync(parentUuid) : null;
  const options = { ...operation.options, action, parent };
  const before = entries.map(({ _id }) => find(type, parent, _id));
  applyOperation(game.data, operation);

  const token = [parent, parent?.parent].find((holder) => holder?.documentName === "Token");
  if (token) token.reset();
  else if (parent && type !== "Token") parent.reset();
  else if (action === "update") before.forEach((document) => document.reset());
  else
    syncCollection(
      parent?.tokens ?? game[COLLECTIONS[type]],
      type,
      locate(game.data, type, parentUuid).sources,
      parent,
    );

  const documents = entries.map(({ _id }, index) => before[index] ?? find(type, parent, _id));
  for (const listener of afterApply) listener(type, documents);
  const name = { create: "_onCreate", update: "_onUpdate", delete: "_onDelete" }[action];
  documents.forEach((document, index) => {
    const data = action === "delete" ? [] : [reviveOperators(entries[index])];
    document[name](...data, options, userId);
    Hooks.callAll(action + type, document, ...(action === "update" ? data : []), options, userId);
  });
  return documents;
}

onMessage("write", receive);

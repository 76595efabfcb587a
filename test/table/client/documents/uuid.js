import { COLLECTIONS } from "../../common/schema.js";

function descend(document, [type, id, ...rest]) {
  if (!document || !type) return document ?? null;
  return descend(type === "Actor" ? document.actor : document.getEmbeddedDocument(type, id), rest);
}

export function fromUuidSync(uuid) {
  const [type, id, ...rest] = String(uuid).split(".");
  return type in COLLECTIONS ? descend(game[COLLECTIONS[type]].get(id), rest) : null;
}

export async function fromUuid(uuid) {
  const [type, module, pack, , id, ...rest] = String(uuid).split(".");
  if (type !== "Compendium") return fromUuidSync(uuid);
  return descend(await game.packs.get(`${module}.${pack}`)?.getDocument(id), rest);
}

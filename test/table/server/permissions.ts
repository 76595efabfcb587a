import { byId, locate } from "../common/store.js";

const [TRUSTED, ASSISTANT, OWNER] = [2, 3, 3];
const onlyChanges = (entry, fields) => Object.keys(entry).every((key) => key === "_id" || fields.includes(key));

/** Whether `user` may make one entry of an operation, under Foundry's default permissions. */
export function permitted(store, user, { action, type, parentUuid }, entry) {
  if (user.role >= ASSISTANT) return true;
  const { sources, parent } = locate(store, type, parentUuid);
  const source = action === "create" ? entry : byId(sources, entry._id);
  const owns = (owned) => (owned?.ownership[user._id] ?? owned?.ownership.default) === OWNER;
  const ownsActorOf = (holder) => owns(byId(store.actors, holder?.actorId));
  switch (type) {
    case "Actor":
      return action === "update" && owns(source) && !("ownership" in entry);
    case "Token":
      return action === "update" && ownsActorOf(source);
    case "Item":
    case "JournalEntryPage":
      return owns(parent);
    case "Combat":
      return (
        action === "update" && onlyChanges(entry, ["round", "turn", "system"]) && source.combatants.some(ownsActorOf)
      );
    case "Combatant":
      return (
        ownsActorOf(source) &&
        (action !== "update" || onlyChanges(entry, ["initiative", "defeated", "flags", "system"]))
      );
    case "ChatMessage":
    case "Macro":
      return source.author === user._id;
    case "JournalEntry":
      return action === "create" ? user.role >= TRUSTED : owns(source);
    case "User":
      return action === "update" && source._id === user._id && !("role" in entry);
    case "Setting":
      return source.user === user._id;
    default:
      return false;
  }
}

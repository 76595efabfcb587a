/** What tests may ask of a client, as `practiceTable`. A module must not use it. */
import { drawFrame, frames, shownObjects } from "./canvas/frames.js";
import { send } from "./core/connection.js";
import { wait, work } from "./core/work.js";
import { notificationLog } from "./windows/notifications.js";

function shownOnMap() {
  const describe = ({ text, texture, name, geometry, isSprite }) => {
    if (text !== undefined) return text;
    if (geometry) return geometry.graphicsData?.length && name ? `[${name}]` : "";
    // A token holds its texture too, but only its mesh draws it.
    if (!isSprite) return "";
    return texture?.baseTexture.resource?.url ?? texture?.baseTexture.resource?.svg ?? "";
  };
  return [...shownObjects(canvas.stage)].map(describe).filter(Boolean);
}

/** Hidden elements count too, since a stylesheet is no protection. */
function shownInPage() {
  const own = (element) => [
    ...[...element.attributes].map(({ value }) => value),
    ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data.trim()),
    typeof element.value === "string" ? element.value : "",
  ];
  return [document.title, ...[...document.body.querySelectorAll("*")].flatMap(own)].filter(Boolean);
}

globalThis.practiceTable = {
  frames,
  drawFrame,
  shownOnMap,
  notifications: notificationLog,
  everythingShown: () => [...shownInPage(), ...shownOnMap()].join("\n"),
  /** After a round trip to the server: how much work has ever started, or null while some is unfinished. */
  async rest() {
    await send({ kind: "flush" });
    await wait(10);
    if (!work.pending) drawFrame({ force: false });
    return work.pending || frames.flagged.size ? null : work.started;
  },
};

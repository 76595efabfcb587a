import { escapeHTML, mapValues } from "../../common/objects.js";
import { cleanHTML, parseHTML } from "./html.js";

const LIFETIME_MILLISECONDS = 5000;

/** A message is HTML. Only the values of `format` are escaped. */
function notify(
  message,
  type = "info",
  { localize, format, escape = true, clean = true, permanent, console: log = true } = {},
) {
  let html = String(message?.message ?? message);
  if (format) html = game.i18n.format(html, escape ? mapValues(format, escapeHTML) : format);
  else if (localize) html = game.i18n.localize(html);
  if (clean && !(format ? escape : localize)) html = cleanHTML(html);
  const element = parseHTML(`<li class="notification ${type}"><p>${html}</p></li>`);
  const remove = () => element.remove();
  document.getElementById("notifications").appendChild(element).addEventListener("click", remove);
  if (!permanent) setTimeout(remove, LIFETIME_MILLISECONDS);
  // A thrown error is a fault. A worded message is only the interface speaking.
  if (log) console[message instanceof Error ? "error" : "info"](message instanceof Error ? message : html);
  notificationLog.push({ type, text: element.textContent });
  return { type, message: html, element, remove };
}

export const notificationLog = [];

export const notifications = {
  notify,
  info: (message, options) => notify(message, "info", options),
  success: (message, options) => notify(message, "success", options),
  warn: (message, options) => notify(message, "warning", options),
  error: (message, options) => notify(message, "error", options),
  remove: (notification) => notification.remove(),
  clear: () => document.getElementById("notifications").replaceChildren(),
};

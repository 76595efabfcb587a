/** The frame that windows of both generations share. */
import { escapeHTML } from "../../common/objects.js";

let topmost = 100;
export const raise = (element) => (element.style.zIndex = ++topmost);

export function place(element, { width, height, left, top }) {
  const pixels = (size) => (typeof size === "number" ? `${size}px` : "");
  Object.assign(element.style, { width: pixels(width), height: pixels(height) });
  const onScreen = (wanted, room) => Math.max(0, Math.min(wanted ?? room / 2, room));
  const corner = {
    left: onScreen(left, innerWidth - element.offsetWidth),
    top: onScreen(top, innerHeight - element.offsetHeight),
  };
  Object.assign(element.style, { left: pixels(corner.left), top: pixels(corner.top) });
  return corner;
}

export function makeDraggable(element, moveTo) {
  const header = element.querySelector(".window-header");
  element.addEventListener("pointerdown", () => raise(element));
  header.addEventListener("pointerdown", (down) => {
    if (down.target.closest("button, a")) return;
    const [left, top] = [element.offsetLeft - down.clientX, element.offsetTop - down.clientY];
    header.setPointerCapture(down.pointerId);
    header.onpointermove = ({ clientX, clientY }) => moveTo({ left: left + clientX, top: top + clientY });
    header.onpointerup = () => (header.onpointermove = null);
  });
}

export const iconAndLabel = ({ icon, label }) =>
  `${icon ? `<i class="${escapeHTML(icon)}" inert></i> ` : ""}<span>${escapeHTML(game.i18n.localize(label))}</span>`;

/** A class and its ancestors, nearest first. */
export const classChain = (type) => (type.prototype ? [type, ...classChain(Object.getPrototypeOf(type))] : []);

export function callForClasses(app, hookName, ...args) {
  for (const { name } of classChain(app.constructor)) if (name) Hooks.callAll(hookName(name), app, ...args);
}

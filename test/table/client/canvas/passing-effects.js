/** Things that appear on the map for a moment. None of them asks whether its token can be seen. */
import { parseHTML } from "../windows/html.js";
import { animate } from "./frames.js";
import { PreciseText } from "./textures.js";

const BUBBLE_MILLISECONDS = 5000;

async function showBriefly(object, duration, step) {
  canvas.interface.addChild(object);
  await animate(duration, (share) => object.destroyed || step(share));
  if (!object.destroyed) object.destroy();
}

export async function createScrollingText({ x, y }, content, { duration = 600 } = {}) {
  const text = new PreciseText(content, CONFIG.canvasTextStyle);
  text.anchor.set(0.5);
  await showBriefly(text, duration, (share) => text.position.set(x, y - 80 * share));
}

export async function drawPing({ x, y }) {
  const ring = Object.assign(new PIXI.Graphics(), { name: "ping" });
  await showBriefly(ring, 500, (share) =>
    ring
      .clear()
      .lineStyle(5, 0xff9829)
      .drawCircle(x, y, 20 + 80 * share),
  );
}

export const bubbles = {
  async say(token, message, options = {}) {
    const html = parseHTML(`<div class="chat-bubble" data-token-id="${token.id}">${message}</div>`);
    if (!Hooks.call("chatBubbleHTML", token, html, message, options)) return null;
    if (options.pan !== false) await canvas.animatePan(token.center);
    const { x, y } = canvas.clientCoordinatesFromCanvas({ x: token.center.x, y: token.document.y });
    html.style.cssText = `left:${x}px;top:${y}px`;
    document.getElementById("hud").append(html);
    setTimeout(() => html.remove(), BUBBLE_MILLISECONDS);
    return html;
  },
};

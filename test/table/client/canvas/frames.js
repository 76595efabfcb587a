/** Draws a frame only when the picture has changed, since several clients share one software renderer. */
import { track, work } from "../core/work.js";

const POLL_MILLISECONDS = 40;
const animations = new Set();
let drawn;

export const frames = { count: 0, listeners: new Set(), flagged: new Set() };

/** Calls `step` with the share of `duration` that has passed, once a frame, ending on 1. */
export const animate = (duration, step) =>
  track(new Promise((resolve) => animations.add({ start: performance.now(), duration, step, resolve })));

export function* shownObjects(object) {
  if (!object.visible || !object.renderable || object.alpha <= 0) return;
  yield object;
  for (const child of object.children ?? []) yield* shownObjects(child);
}

function fingerprint() {
  const parts = [innerWidth, innerHeight];
  for (const { transform, alpha, zIndex, tint, geometry, text, style, texture } of shownObjects(canvas.stage)) {
    const content = text === undefined ? `${texture?.baseTexture.uid}${texture?.valid}` : text + style.styleID;
    parts.push(transform._localID, alpha, zIndex, tint, geometry?.dirty, content);
  }
  return parts.join();
}

export function drawFrame({ force = true } = {}) {
  for (const animation of animations) {
    const share = Math.min(1, (performance.now() - animation.start) / animation.duration);
    animation.step(share);
    if (share === 1 && animations.delete(animation)) animation.resolve();
  }
  canvas.app.ticker.update();
  canvas.perception.applyRenderFlags();
  const flagged = [...frames.flagged];
  frames.flagged.clear();
  for (const object of flagged) object.applyRenderFlags();
  if (!force && fingerprint() === drawn) return;
  canvas.app.render();
  drawn = fingerprint();
  frames.count++;
  work.started++;
  for (const listener of frames.listeners) listener();
}

export function startFrames() {
  canvas.app.ticker.remove(canvas.app.render, canvas.app);
  PIXI.Ticker.system.stop();
  PIXI.Ticker.system.autoStart = false;
  setInterval(() => drawFrame({ force: false }), POLL_MILLISECONDS);
}

import { track } from "../core/work.js";
import { RenderFlags } from "./render-flags.js";

/** What any object on the map does: draw, refresh, be hovered and be selected. */
export class PlaceableObject extends PIXI.Container {
  #drawing = Promise.resolve();
  #drawn = false;
  hover = false;
  controlled = false;

  constructor(document) {
    super();
    this.document = document;
    this.scene = document.parent;
    this.renderFlags = new RenderFlags(this.constructor.RENDER_FLAGS, this);
    this.eventMode = "static";
    this.cursor = "pointer";
    this.on("pointerover", (event) => this._canHover(game.user, event) && this._onHoverIn(event));
    this.on("pointerout", (event) => this._onHoverOut(event));
  }
  get id() {
    return this.document.id;
  }
  get layer() {
    return canvas.tokens;
  }
  get isOwner() {
    return this.document.isOwner;
  }
  get isPreview() {
    return false;
  }

  draw(options = {}) {
    this.#drawing = track(this.#drawing.then(() => this.#draw(options)));
    return this.#drawing;
  }
  async #draw(options) {
    if (this.destroyed) return this;
    this.#drawn = this.renderable = false;
    this.clear();
    await this._draw(options);
    if (this.destroyed) return this;
    Hooks.callAll(`draw${this.document.documentName}`, this);
    this.#drawn = this.renderable = true;
    return this.refresh();
  }
  clear() {
    for (const child of this.removeChildren()) child.destroy({ children: true });
  }
  refresh() {
    this.renderFlags.set({ refresh: true });
    return this;
  }
  applyRenderFlags() {
    if (!this.#drawn || this.destroyed || !this.renderFlags.size) return;
    const flags = this.renderFlags.clear();
    if (flags.redraw) return void this.draw();
    this._applyRenderFlags(flags);
    Hooks.callAll(`refresh${this.document.documentName}`, this, flags);
  }
  destroy(options) {
    this.release();
    this._onHoverOut();
    Hooks.callAll(`destroy${this.document.documentName}`, this);
    this._destroy(options);
    this.document._object = null;
    super.destroy({ children: true });
  }

  _canHover() {
    return true;
  }
  _canControl(user) {
    return this.document.testUserPermission(user, "OWNER");
  }
  _onHoverIn() {
    this.#setHover(true);
  }
  _onHoverOut() {
    this.#setHover(false);
  }
  #setHover(hover) {
    if (this.hover === hover) return;
    this.hover = hover;
    if (hover || this.layer.hover === this) this.layer.hover = hover ? this : null;
    this.renderFlags.set({ refreshState: true });
    Hooks.callAll(`hover${this.document.documentName}`, this, hover);
  }
  control({ releaseOthers = true } = {}) {
    if (releaseOthers) for (const other of this.layer.controlled) if (other !== this) other.release();
    if (this._canControl(game.user)) this.#setControlled(true);
    return this.controlled;
  }
  release() {
    this.#setControlled(false);
    return true;
  }
  #setControlled(controlled) {
    if (this.controlled === controlled) return;
    this.controlled = controlled;
    if (!controlled && this.layer.hud.object === this) this.layer.hud.close();
    this.renderFlags.set({ refreshState: true });
    canvas.perception.update({ refreshVision: true });
    Hooks.callAll(`control${this.document.documentName}`, this, controlled);
  }
}

import { DrawnToken } from "./drawn-token.js";
import { animate } from "./frames.js";

const MOVE_MILLISECONDS = 250;

/** A token on the map: who sees it, who targets it, and how it follows its document. */
export class Token extends DrawnToken {
  static embeddedName = "Token";
  targeted = new Set();
  /** Each dragging user's destination, by user id. */
  _plannedMovement = {};
  _animatedPosition = null;
  movementAnimationPromise = null;

  get name() {
    return this.document.name;
  }
  /** PIXI assigns every display object a name. A token's is its document's. */
  set name(ignored) {}
  get actor() {
    return this.document.actor;
  }
  get w() {
    return this.document.getSize().width;
  }
  get h() {
    return this.document.getSize().height;
  }
  get center() {
    const { x, y } = this.document.getCenterPoint();
    return new PIXI.Point(x, y);
  }
  get bounds() {
    return new PIXI.Rectangle(this.document.x, this.document.y, this.w, this.h);
  }
  get combatant() {
    return this.document.combatant;
  }
  get inCombat() {
    return this.document.inCombat;
  }
  get hasSight() {
    return this.document.sight.enabled;
  }

  get isVisible() {
    if (this.document.hidden && !game.user.isGM) return false;
    return !canvas.visibility.tokenVision || this.controlled || canvas.visibility.testVisibility(this.center);
  }
  _isVisionSource() {
    if (!canvas.visibility.tokenVision || !this.hasSight) return false;
    if (this.controlled || game.user.isGM) return this.controlled;
    return (
      this.document.testUserPermission(game.user, "OBSERVER") && !this.layer.controlled.some((token) => token.hasSight)
    );
  }
  get showRuler() {
    const moving = Object.keys(this._plannedMovement).length > 0 || this._animatedPosition !== null;
    return moving || this.hover || this.layer.highlightObjects;
  }
  _planMovement(userId, destination) {
    if (destination) this._plannedMovement[userId] = destination;
    else Reflect.deleteProperty(this._plannedMovement, userId);
    this.renderFlags.set({ refreshRuler: true, refreshState: true });
  }

  get isTargeted() {
    return this.targeted.has(game.user);
  }
  setTarget(targeted = true, { releaseOthers = true } = {}) {
    const kept = releaseOthers ? [] : [...game.user.targets].filter((token) => token !== this);
    this.layer.setTargets([...kept, ...(targeted ? [this] : [])].map(({ id }) => id));
  }
  _updateTarget(targeted, user) {
    if (this.targeted.has(user) === targeted) return;
    this.targeted[targeted ? "add" : "delete"](user);
    user.targets[targeted ? "add" : "delete"](this);
    this.renderFlags.set({ refreshTarget: true });
    Hooks.callAll("targetToken", user, this, targeted);
  }

  _canHUD(user) {
    return this._canControl(user);
  }
  _canDrag(user) {
    return this._canControl(user) && !this.document.locked;
  }
  _canView(user) {
    return this.actor?.testUserPermission(user, "LIMITED") ?? false;
  }
  _onClickLeft({ shiftKey }) {
    if (game.activeTool === "target") this.setTarget(!this.isTargeted, { releaseOthers: !shiftKey });
    else if (shiftKey && this.controlled) this.release();
    else if (this._canControl(game.user)) this.control({ releaseOthers: !shiftKey && !this.controlled });
  }
  _onClickLeft2() {
    if (this._canView(game.user)) this.actor.sheet.render(true);
  }
  _onClickRight() {
    if (!this._canHUD(game.user)) return;
    this.control({ releaseOthers: !this.controlled });
    if (this.layer.hud.object === this) this.layer.hud.close();
    else this.layer.hud.bind(this);
  }

  _onUpdate(changes, options) {
    const origin = options._origins?.[this.id];
    if (origin && options.animate !== false) this.#animateFrom(this._animatedPosition ?? origin);
    const moveOnly = Object.keys(changes).every((key) => ["_id", "x", "y", "_movementHistory"].includes(key));
    if (changes.texture?.src) this.renderFlags.set({ redraw: true });
    else if (moveOnly) this.renderFlags.set({ refreshPosition: true, refreshRuler: true, refreshState: true });
    else if (Object.keys(changes).some((key) => !["_id", "flags"].includes(key))) this.refresh();
    if ("light" in changes || "hidden" in changes) this.initializeLightSource();
    if (this.hasSight || "sight" in changes) canvas.perception.update({ refreshVision: true });
    if (this.layer.hud.object === this) this.layer.hud.render();
  }
  async #animateFrom({ x, y }) {
    const position = (this._animatedPosition = { x, y });
    const isLatest = () => this._animatedPosition === position && !this.destroyed;
    Object.assign(this.document, position);
    this.movementAnimationPromise = animate(MOVE_MILLISECONDS, (share) => {
      if (!isLatest()) return;
      const end = this.document._source;
      Object.assign(this.document, Object.assign(position, { x: x + (end.x - x) * share, y: y + (end.y - y) * share }));
      if (share === 1) this._animatedPosition = this.movementAnimationPromise = null;
      this.renderFlags.set({ refreshPosition: true, refreshRuler: true, refreshState: true });
      if (this.hasSight) canvas.perception.update({ refreshVision: true });
    });
  }
  _destroy() {
    for (const user of this.targeted) this._updateTarget(false, user);
    this.clear();
    this.ruler?.destroy();
    this.initializeLightSource({ deleted: true });
    canvas.perception.update({ refreshVision: true });
  }
}

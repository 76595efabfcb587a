import { getProperty } from "../../common/objects.js";
import { PlaceableObject } from "./placeable.js";
import { TOKEN_RENDER_FLAGS } from "./render-flags.js";
import { loadTexture, PreciseText } from "./textures.js";

const REFRESH_ORDER = [
  "State",
  "Visibility",
  "Position",
  "Rotation",
  "Size",
  "Elevation",
  "Mesh",
  "Shape",
  "Border",
  "Bars",
  "Effects",
  "Nameplate",
  "Target",
  "Tooltip",
  "Ruler",
  "TurnMarker",
];
const DISPOSITION_COLORS = { [-2]: 0xa612d4, [-1]: 0xe72124, 0: 0xf1d836, 1: 0x43dfdf };

/** How a token is drawn. Its art, turn marker, ruler and light all live outside its own container. */
export class DrawnToken extends PlaceableObject {
  static RENDER_FLAGS = TOKEN_RENDER_FLAGS;
  turnMarker = null;

  async _draw() {
    this.texture = await loadTexture(this.document.texture.src);
    if (this.destroyed) return;
    this.mesh = canvas.primary.addChild(new PIXI.Sprite(this.texture));
    this.mesh.anchor.set(0.5);
    this.mesh.object = this;
    // It cuts the art's outline from the grid, which shows once the art is gone. Its own `render` asks no flag.
    this.voidMesh = this.addChild(new PIXI.Container());
    this.voidMesh.render = (renderer) => this.mesh.renderable || this.mesh._render(renderer);
    for (const part of ["border", "bars", "targetArrows", "targetPips"])
      this[part] = this.addChild(new PIXI.Graphics());
    this.effects = this.addChild(new PIXI.Container());
    this.tooltip = this.addChild(new PreciseText("", this._getTextStyle()));
    this.nameplate = this.addChild(new PreciseText("", this._getTextStyle()));
    this.tooltip.anchor.set(0.5, 1);
    this.nameplate.anchor.set(0.5, 0);
    this.ruler ??= new CONFIG.Token.rulerClass(this);
    this.ruler.draw();
    this.drawEffects();
    this.initializeLightSource();
  }
  clear() {
    super.clear();
    this.mesh?.destroy();
    this.turnMarker?.destroy();
    this.ruler?.clear();
    this.mesh = undefined;
    this.turnMarker = null;
  }

  _applyRenderFlags(flags) {
    if (flags.redrawEffects) this.drawEffects();
    for (const part of REFRESH_ORDER) if (flags[`refresh${part}`]) this[`_refresh${part}`]();
  }
  _canViewMode(mode) {
    const hovered = this.hover || this.layer.highlightObjects;
    const { CONTROL, OWNER_HOVER, HOVER, OWNER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
    const shown = {
      [CONTROL]: this.controlled,
      [OWNER_HOVER]: hovered && this.isOwner,
      [HOVER]: hovered,
      [OWNER]: this.isOwner,
      [ALWAYS]: true,
    };
    return shown[mode] ?? false;
  }
  _refreshState() {
    const { isSecret, displayName, displayBars, hidden, alpha } = this.document;
    this.border.visible = !isSecret && (this.controlled || this.hover || this.layer.highlightObjects);
    this.border.tint = this._getBorderColor();
    this.nameplate.visible = !isSecret && this._canViewMode(displayName);
    this.bars.visible = !isSecret && this._canViewMode(displayBars);
    this.tooltip.visible = this.effects.visible = this.targetArrows.visible = this.targetPips.visible = !isSecret;
    this.mesh.alpha = hidden ? 0.5 : alpha;
    this.ruler.visible = this.ruler.isVisible;
  }
  _refreshVisibility() {
    this.visible = this.isVisible;
    this.mesh.visible = this.visible && this.renderable;
  }
  _refreshPosition() {
    this.position.set(this.document.x, this.document.y);
    for (const outside of [this.mesh, this.turnMarker, this.light]) outside?.position.copyFrom(this.center);
  }
  _refreshRotation() {
    this.mesh.angle = this.document.lockRotation ? 0 : this.document.rotation;
  }
  _refreshSize() {
    const { scaleX, scaleY } = this.document.texture;
    const fit = Math.min(this.w / this.mesh.texture.width, this.h / this.mesh.texture.height);
    this.mesh.scale.set(fit * scaleX, fit * scaleY);
    this.nameplate.position.set(this.w / 2, this.h + 2);
    this.tooltip.position.set(this.w / 2, -2);
  }
  _refreshElevation() {
    this.mesh.zIndex = this.document.elevation + this.document.sort / 1e6;
  }
  _refreshMesh() {
    this.mesh.tint = this.document.texture.tint ?? 0xffffff;
  }
  getShape() {
    return new PIXI.Rectangle(0, 0, this.w, this.h);
  }
  _refreshShape() {
    this.hitArea = this.shape = this.getShape();
  }
  _getBorderColor() {
    return this.controlled ? 0xff9829 : DISPOSITION_COLORS[this.document.disposition];
  }
  _refreshBorder() {
    this.border.clear().lineStyle(3, 0xffffff).drawShape(this.shape);
  }
  _refreshBars() {
    this.drawBars();
  }
  drawBars() {
    const bar = getProperty(this.actor?.system, this.document.bar1.attribute ?? "");
    this.bars.clear();
    if (bar?.max) this.bars.beginFill(0x58c46b).drawRect(0, this.h - 8, (this.w * bar.value) / bar.max, 8);
  }
  drawEffects() {
    for (const icon of this.effects.removeChildren()) icon.destroy();
    for (const { img } of this.actor?.effects ?? []) this.effects.addChild(PIXI.Sprite.from(img));
    this._refreshEffects();
  }
  _refreshEffects() {
    this.effects.children.forEach((icon, index) => Object.assign(icon, { width: 20, height: 20, y: index * 20 }));
  }
  _getTextStyle() {
    return CONFIG.canvasTextStyle.clone();
  }
  _refreshNameplate() {
    this.nameplate.text = this.document.name;
  }
  _getTooltipText() {
    const { elevation } = this.document;
    return elevation ? `${elevation > 0 ? "+" : ""}${elevation} ${this.scene.grid.units}` : "";
  }
  _refreshTooltip() {
    this.tooltip.text = this._getTooltipText();
  }
  _refreshTarget() {
    this._drawTargetArrows();
    this._drawTargetPips();
  }
  _drawTargetArrows() {
    this.targetArrows.clear();
    if (!this.isTargeted) return;
    for (const [across, down] of [
      [-1, -1],
      [1, -1],
      [-1, 1],
      [1, 1],
    ]) {
      const [x, y] = [across < 0 ? 0 : this.w, down < 0 ? 0 : this.h];
      this.targetArrows
        .beginFill(this._getBorderColor())
        .drawPolygon(x, y, x + across * 18, y + down * 6, x + across * 6, y + down * 18);
    }
  }
  _drawTargetPips() {
    this.targetPips.clear();
    const others = [...this.targeted].filter((user) => !user.isSelf);
    others.forEach((user, index) => this.targetPips.beginFill(user.color).drawCircle(this.w / 2 + index * 16, 0, 6));
  }
  _refreshRuler() {
    this.ruler.refresh({ passedWaypoints: this.document.movementHistory, plannedMovement: this._plannedMovement });
  }
  /** Whether Foundry hides the marker with its token is unknown, so here it does not. */
  _refreshTurnMarker() {
    const isTurn = game.combat?.started && game.combat.combatant?.token === this.document;
    if (!isTurn || (this.document.hidden && !game.user.isGM)) {
      this.turnMarker?.destroy();
      this.turnMarker = null;
      return;
    }
    this.turnMarker ??= this.layer.markers.addChild(Object.assign(new PIXI.Graphics(), { name: "turnMarker" }));
    this.turnMarker
      .clear()
      .lineStyle(4, 0xffb454, 0.7)
      .drawCircle(0, 0, Math.max(this.w, this.h) * 0.62);
    this.turnMarker.position.copyFrom(this.center);
  }

  _isLightSource() {
    return !this.document.hidden && Math.max(this.document.light.dim, this.document.light.bright) > 0;
  }
  initializeLightSource({ deleted = false } = {}) {
    this.light?.destroy();
    this.light = undefined;
    if (deleted || !this._isLightSource()) return;
    const { dim, bright, color } = this.document.light;
    this.light = canvas.effects.addChild(Object.assign(new PIXI.Graphics(), { name: "light" }));
    for (const reach of [dim, bright]) {
      this.light
        .beginFill(color ?? 0xffe9b0, 0.12)
        .drawCircle(0, 0, reach * this.scene.dimensions.distancePixels + this.w / 2);
    }
    this.light.position.copyFrom(this.center);
  }
  initializeSources(options) {
    this.initializeLightSource(options);
  }
}

import { ApplicationV2 } from "../windows/application.js";

const control = (action, icon, label, active) =>
  `<button type="button" class="control-icon ${active ? "active" : ""}" data-action="${action}" aria-label="${label}"><i class="fa-solid ${icon}" inert></i></button>`;

export class TokenHUD extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "token-hud",
    tag: "form",
    classes: ["placeable-hud"],
    window: { frame: false, positioned: false },
    actions: {
      visibility() {
        this.document.update({ hidden: !this.document.hidden });
      },
      target() {
        this.object.setTarget(!this.object.isTargeted, { releaseOthers: false });
        this.render();
      },
      async combat() {
        const { inCombat } = this.document;
        for (const token of canvas.tokens.controlled)
          if (token.inCombat === inCombat) await token.document.toggleCombatant();
        this.render();
      },
    },
  };
  object = undefined;

  get document() {
    return this.object?.document;
  }
  bind(object) {
    this.object = object;
    return this.render({ force: true });
  }
  close(options) {
    this.object = undefined;
    return super.close(options);
  }
  _canRender() {
    return this.object !== undefined;
  }
  async _prepareContext() {
    return { ...this.document?.toObject(), isGM: game.user.isGM };
  }
  async _renderHTML({ hidden, isGM }) {
    return `<div class="col left">${control("target", "fa-bullseye", "Target", this.object?.isTargeted)}</div>
      <div class="col middle"></div>
      <div class="col right">${isGM ? control("visibility", "fa-user-secret", "Hide", hidden) : ""}
        ${control("combat", "fa-shield-halved", "Combat", this.object?.inCombat)}</div>`;
  }
  _replaceHTML(html, content) {
    content.innerHTML = html;
    this.setPosition();
  }
  _insertElement(element) {
    document.getElementById("hud").append(element);
  }
  setPosition() {
    if (!this.object || !this.element) return;
    const { x, y } = canvas.clientCoordinatesFromCanvas(this.document);
    const zoom = canvas.stage.scale.x;
    this.element.style.cssText = `left:${x}px;top:${y}px;width:${this.object.w * zoom}px;height:${this.object.h * zoom}px`;
  }
}

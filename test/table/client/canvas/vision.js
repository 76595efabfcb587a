/** The fog of token vision: circles of sight, with no walls. */
export class CanvasVisibility extends PIXI.Container {
  #sources = [];
  #fog = this.addChild(new PIXI.Graphics());
  #sight = this.addChild(Object.assign(new PIXI.Graphics(), { blendMode: PIXI.BLEND_MODES.ERASE }));
  filters = [new PIXI.AlphaFilter()];
  visible = false;

  get tokenVision() {
    return canvas.scene?.tokenVision ?? false;
  }
  testVisibility({ x, y }) {
    if (!this.#sources.length) return game.user.isGM;
    return this.#sources.some((circle) => circle.contains(x, y));
  }
  refresh() {
    const { dimensions, environment } = canvas.scene;
    this.#sources = canvas.tokens.placeables
      .filter((token) => token._isVisionSource())
      .map(({ center, w, document: { sight } }) => {
        const unlimited = sight.range === null || environment.globalLight.enabled;
        return new PIXI.Circle(
          center.x,
          center.y,
          unlimited ? dimensions.maxR : sight.range * dimensions.distancePixels + w / 2,
        );
      });
    this.visible = this.tokenVision && (this.#sources.length > 0 || !game.user.isGM);
    this.#fog.clear().beginFill(0x000000).drawShape(dimensions.rect);
    this.#sight.clear();
    for (const circle of this.#sources) this.#sight.beginFill(0xffffff).drawShape(circle);
    // With token vision off there is no sight to refresh, so a module cannot lean on this.
    if (!this.tokenVision) return;
    canvas.tokens.setAllRenderFlags({ refreshVisibility: true });
    Hooks.callAll("sightRefresh", this);
  }
}

export class PerceptionManager {
  #flags = new Set();
  update(flags) {
    for (const [name, wanted] of Object.entries(flags)) if (wanted) this.#flags.add(name);
  }
  applyRenderFlags() {
    if (!canvas.ready || !this.#flags.size) return;
    if (this.#flags.has("initializeLighting") || this.#flags.has("initializeLightSources")) {
      for (const token of canvas.tokens.placeables) token.initializeLightSource();
    }
    this.#flags.clear();
    canvas.visibility.refresh();
  }
}

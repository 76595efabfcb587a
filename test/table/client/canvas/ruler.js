import { PreciseText } from "./textures.js";

/** A token's trail this round and the path that anybody is dragging it along. It follows disposition, not sight. */
export class TokenRuler {
  #path = canvas.tokens.markers.addChild(Object.assign(new PIXI.Graphics(), { name: "ruler", visible: false }));
  #label = this.#path.addChild(new PreciseText("", CONFIG.canvasTextStyle));

  constructor(token) {
    this.token = token;
  }
  get visible() {
    return this.#path.visible;
  }
  set visible(visible) {
    this.#path.visible = visible;
  }
  get isVisible() {
    const { hidden, isSecret } = this.token.document;
    return this.token.showRuler && !isSecret && (!hidden || game.user.isGM);
  }
  async draw() {}
  clear() {
    this.#path.clear();
    this.#label.text = "";
  }
  destroy() {
    this.#path.destroy({ children: true });
  }
  refresh({ passedWaypoints, plannedMovement }) {
    const { document, scene } = this.token;
    const points = [...passedWaypoints, {}, ...Object.values(plannedMovement)].map((place) =>
      document.getCenterPoint(place),
    );
    this.clear();
    if (points.length < 2) return;
    this.#path.lineStyle(4, 0x9fd0ff, 0.8).moveTo(points[0].x, points[0].y);
    let pixels = 0;
    points.slice(1).forEach(({ x, y }, index) => {
      pixels += Math.hypot(x - points[index].x, y - points[index].y);
      this.#path.lineTo(x, y);
      this.#label.position.set(x + 20, y - 40);
    });
    this.#label.text = `${Math.round(pixels / scene.dimensions.distancePixels).toLocaleString("en")} ${scene.grid.units}`;
  }
}

export class PreciseText extends PIXI.Text {
  static getTextStyle(options = {}) {
    return Object.assign(CONFIG.canvasTextStyle.clone(), options);
  }
}

/** Art that cannot be loaded is logged, and drawn as the unknown silhouette. */
export const loadTexture = (src) =>
  PIXI.Texture.fromURL(src, { mipmap: PIXI.MIPMAP_MODES.ON }).catch(() => {
    console.error(`Invalid asset ${src}`);
    return PIXI.Texture.fromURL("/art/unknown.svg");
  });

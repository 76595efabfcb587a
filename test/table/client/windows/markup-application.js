import { ApplicationV2 } from "./application.js";

/** The table's own small windows return their markup from `_renderHTML` as a string. */
export class MarkupApplication extends ApplicationV2 {
  _replaceHTML(html, content) {
    content.innerHTML = html;
  }
}

/** A fixed part of the page, which takes the place of the element with its id. */
export class Panel extends MarkupApplication {
  static DEFAULT_OPTIONS = { tag: "section", window: { frame: false, positioned: false } };
}

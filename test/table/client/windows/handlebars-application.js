import { deepClone } from "../../common/objects.js";
import { parseFragment } from "./html.js";
import { loadTemplates, renderTemplate } from "./templates.js";

const within = (part, selector) => (selector === "" ? part : part.querySelector(selector));

export const HandlebarsApplicationMixin = (Base) =>
  class HandlebarsApplication extends Base {
    static PARTS = {};
    #descriptors = {};
    parts = {};

    _configureRenderParts() {
      return deepClone(this.constructor.PARTS);
    }
    _configureRenderOptions(options) {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }
    async _preparePartContext(partId, context) {
      return Object.assign(context, { partId: `${this.id}-${partId}` });
    }
    async _renderHTML(context, options) {
      const rendered = {};
      for (const partId of options.parts) {
        if (!this.#descriptors[partId]) throw new Error(`Part "${partId}" is not a supported template part.`);
        const { template, templates = [], classes = [], id } = this.#descriptors[partId];
        await loadTemplates(templates);
        const { children } = parseFragment(
          await renderTemplate(template, await this._preparePartContext(partId, context, options)),
        );
        if (children.length !== 1) throw new Error(`Template part "${partId}" must render a single HTML element.`);
        const element = (rendered[partId] = document.adoptNode(children[0]));
        element.dataset.applicationPart = partId;
        element.classList.add(...classes);
        if (id) element.id = `${this.id}-${id}`;
      }
      return rendered;
    }
    _replaceHTML(rendered, content, options) {
      for (const [partId, element] of Object.entries(rendered)) {
        const prior = content.querySelector(`[data-application-part="${partId}"]`);
        const state = {};
        if (prior) {
          this._preSyncPartState(partId, element, prior, state);
          prior.replaceWith(element);
          this._syncPartState(partId, element, prior, state);
        } else content.append(element);
        this._attachPartListeners(partId, element, options);
        this.parts[partId] = element;
      }
    }
    /** Only focus and scrolling are kept. Half-typed text and open `details` are lost. */
    _preSyncPartState(partId, element, prior, state) {
      const focused = prior.querySelector(":focus");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused?.name) state.focus = `${focused.tagName}[name="${CSS.escape(focused.name)}"]`;
      state.scrollPositions = (this.#descriptors[partId].scrollable ?? []).flatMap((selector) => {
        const [before, after] = [within(prior, selector), within(element, selector)];
        return before && after ? [[after, before.scrollTop, before.scrollLeft]] : [];
      });
    }
    _syncPartState(partId, element, prior, state) {
      if (state.focus) element.querySelector(state.focus)?.focus();
      for (const [scrolled, scrollTop, scrollLeft] of state.scrollPositions)
        Object.assign(scrolled, { scrollTop, scrollLeft });
    }
    _attachPartListeners() {}
  };

import { ApplicationV2 } from "./application.js";
import { FormDataExtended } from "./form-data.js";
import { iconAndLabel } from "./frame.js";
import { cleanHTML } from "./html.js";

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = { id: "dialog-{id}", classes: ["dialog"], tag: "dialog", form: { closeOnSubmit: true } };

  /** Resolves to the button's callback's result, else its action, or to null when the dialog is dismissed. */
  static wait({ rejectClose = false, close, render, submit, ...config }) {
    return new Promise((resolve, reject) => {
      const onSubmit = async (result, app) => {
        await submit?.(result, app);
        resolve(result);
      };
      const dialog = new this({ ...config, submit: onSubmit });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        if (rejectClose) reject(new Error("The dialog was dismissed without a choice being made."));
        else resolve(close?.(event, dialog) ?? null);
      });
      dialog.render({ force: true });
    });
  }
  static confirm({ yes, no, buttons = [], ...config } = {}) {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
    ];
    return this.wait({ position: { width: 400 }, ...config, buttons: [...answers, ...buttons] });
  }
  static prompt({ ok, buttons = [], ...config } = {}) {
    const confirm = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ position: { width: 400 }, ...config, buttons: [confirm, ...buttons] });
  }
  static input({ ok, ...config } = {}) {
    return this.prompt({
      ...config,
      ok: { callback: (event, button) => new FormDataExtended(button.form).object, ...ok },
    });
  }

  async _renderHTML() {
    const { content = "", buttons } = this.options;
    const toHTML = (button) =>
      `<button type="${button.type ?? "submit"}" data-action="${button.action}" class="${button.class ?? ""}" ${button.default ? "autofocus" : ""}>${iconAndLabel(button)}</button>`;
    return `<form class="dialog-form standard-form" autocomplete="off">
      <div class="dialog-content standard-form">${content.innerHTML ?? cleanHTML(content)}</div>
      <footer class="form-footer">${buttons.map(toHTML).join("")}</footer></form>`;
  }
  _replaceHTML(html, content) {
    content.innerHTML = html;
    content.querySelector("form").addEventListener("submit", (event) => this._onSubmit(event.submitter, event));
    if (!this.element.open) this.element[this.options.modal ? "showModal" : "show"]();
  }
  async _onSubmit(target, event) {
    event.preventDefault();
    const button = this.options.buttons.find(({ action }) => action === target.dataset.action);
    await this.options.submit?.((await button?.callback?.(event, target, this)) ?? button?.action, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }
}

/** The table's own tests load this. It hides tokens the naive way, which leaves every other leak open. */
const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
const api = { hooks: [], heard: [], submitted: null };

class ExampleForm extends HandlebarsApplicationMixin(ApplicationV2) {
  static PARTS = { form: { template: "modules/example/form.hbs" } };
  static DEFAULT_OPTIONS = {
    id: "example",
    tag: "form",
    window: { title: "EXAMPLE.Title" },
    form: { submitOnChange: true, handler: (event, form, data) => (api.submitted = data.object) },
  };
  async _prepareContext() {
    return { name: game.user.name };
  }
}

for (const hook of ["init", "i18nInit", "setup", "canvasReady", "ready", "combatTurn", "combatTurnChange"]) {
  Hooks.on(hook, () => api.hooks.push(hook));
}

Hooks.once("init", () => {
  game.modules.get("example").api = api;
  game.socket.on("module.example", (...args) => api.heard.push(args));
  CONFIG.Token.objectClass = class extends CONFIG.Token.objectClass {
    get isVisible() {
      return super.isVisible && (game.user.isGM || !this.document.getFlag("example", "unseen"));
    }
  };
});

const button = { label: "EXAMPLE.Title", icon: "fa-solid fa-star" };
const open = () => new ExampleForm().render({ force: true });
Hooks.on("getActorSheetHeaderButtons", (sheet, buttons) =>
  buttons.unshift({ ...button, class: "example", onclick: open }),
);
Hooks.on("getHeaderControlsActorSheetV2", (sheet, controls) =>
  controls.push({ ...button, action: "example", onClick: open }),
);

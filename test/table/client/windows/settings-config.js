import { escapeHTML } from "../../common/objects.js";
import { iconAndLabel } from "./frame.js";
import { MarkupApplication } from "./markup-application.js";

const text = (key) => escapeHTML(game.i18n.localize(key ?? ""));
const group = ({ name, hint }, field) =>
  `<div class="form-group"><label>${text(name)}</label><div class="form-fields">${field}</div><p class="hint">${text(hint)}</p></div>`;

function fieldFor({ id, namespace, key, type, choices }) {
  const value = game.settings.get(namespace, key);
  if (type === Boolean) return `<input type="checkbox" name="${id}" ${value ? "checked" : ""}>`;
  if (!choices)
    return `<input type="${type === Number ? "number" : "text"}" step="any" name="${id}" value="${escapeHTML(value)}">`;
  const options = Handlebars.helpers.selectOptions(choices, { hash: { selected: value, localize: true } });
  return `<select name="${id}" data-dtype="${type.name}">${options}</select>`;
}

export class SettingsConfig extends MarkupApplication {
  static DEFAULT_OPTIONS = {
    id: "settings-config",
    tag: "form",
    window: { title: "Game Settings", icon: "fa-solid fa-gears", contentClasses: ["standard-form"] },
    position: { width: 620 },
    actions: {
      openSubmenu: (event, { dataset }) => new (game.settings.menus.get(dataset.key).type)().render({ force: true }),
    },
    form: {
      closeOnSubmit: true,
      async handler(event, form, { object }) {
        for (const [id, value] of Object.entries(object)) {
          const { namespace, key } = game.settings.settings.get(id);
          if (value !== game.settings.get(namespace, key)) await game.settings.set(namespace, key, value);
        }
      },
    },
  };

  async _renderHTML() {
    const { isGM } = game.user;
    const menus = [...game.settings.menus.values()]
      .filter(({ restricted }) => isGM || !restricted)
      .map((menu) =>
        group(
          menu,
          `<button type="button" data-action="openSubmenu" data-key="${menu.id}">${iconAndLabel(menu)}</button>`,
        ),
      );
    const settings = [...game.settings.settings.values()]
      .filter(({ config, scope }) => config && (isGM || scope !== "world"))
      .map((setting) => group(setting, fieldFor(setting)));
    return `<div class="standard-form scrollable">${[...menus, ...settings].join("")}</div>
      <footer class="form-footer"><button type="submit">Save Changes</button></footer>`;
  }
}

import { getProperty } from "../../common/objects.js";

export const i18n = {
  lang: "en",
  /** Empty until just before the `i18nInit` hook, so nothing can be localised during `init`. */
  translations: {},
  has: (key) => typeof getProperty(i18n.translations, String(key)) === "string",
  localize: (key) => (i18n.has(key) ? getProperty(i18n.translations, key) : key),
  format: (key, data = {}) => i18n.localize(key).replace(/{([^}]+)}/g, (_, name) => data[name]),
  getListFormatter: ({ style = "long", type = "conjunction" } = {}) => new Intl.ListFormat(i18n.lang, { style, type }),
};

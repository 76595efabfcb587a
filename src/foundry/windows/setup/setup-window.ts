import { MODULE, templateOf } from "../../names.ts";
import { LiveWindow } from "../live-window.ts";
import { type Handlers, listenForEntries } from "./entries.ts";

type Options = foundry.applications.api.ApplicationV2.DefaultOptions;
type Parts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;
type Lifecycle = Parameters<LiveWindow["_onFirstRender"]>;

const PARTIALS = ["conditions", "field", "select", "form", "notice", "scene-switch"];
let loading: Promise<unknown> | undefined;

export function loadPartials(): Promise<unknown> {
  const paths = PARTIALS.map((name) => [`${MODULE}-${name}`, templateOf(`parts/${name}`)] as const);
  return (loading ??= foundry.applications.handlebars.loadTemplates(Object.fromEntries(paths)));
}

export function frameOf(name: string, icon: string, width: number): Options {
  const window = { title: `SENSOR_OPS.setup.${name}.title`, icon: `fa-solid ${icon}` };
  return { id: `${MODULE}-${name}`, classes: [`${MODULE}-${name}`], window, position: { width } };
}

export function partsOf(name: string): Parts {
  return { body: { template: templateOf(`setup/${name}`), scrollable: [".so-scroll"] } };
}

/** A form that follows the world, and saves each entry as it is made. */
export abstract class SetupWindow extends LiveWindow {
  static override DEFAULT_OPTIONS: Options = { classes: [`${MODULE}-setup`], window: { resizable: true } };

  protected abstract view(): object;
  protected abstract handlers(): Handlers;

  protected override async _prepareContext(): Promise<foundry.applications.api.ApplicationV2.RenderContext> {
    await loadPartials();
    const context: object = { ...this.view(), windowId: this.id };
    return context;
  }

  /** The settings make a new window at each click, which takes the place of any that is open. */
  protected override async _preFirstRender(...args: Lifecycle): Promise<void> {
    const twin = foundry.applications.instances.get(this.id);
    if (twin !== (this as object)) await twin?.close();
    await super._preFirstRender(...args);
  }

  protected override async _onFirstRender(...args: Lifecycle): Promise<void> {
    await super._onFirstRender(...args);
    listenForEntries(this.element, () => this.handlers());
  }
}

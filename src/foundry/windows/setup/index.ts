import { templateOf } from "../../names.ts";

export function registerSetupWindows(): void {
  void foundry.applications.handlebars.loadTemplates({ "sensor-ops-conditions": templateOf("parts/conditions") });
}
export const openSceneSetup = (scene?: Scene | null): Promise<unknown> => Promise.resolve(scene);
export const openGuide = (): Promise<unknown> => Promise.resolve();
export const openRules = (): Promise<unknown> => Promise.resolve();
export const openProfile = (actor: Actor): Promise<unknown> => Promise.resolve(actor);
export const openShip = (scene: Scene, tokenIds: string[]): Promise<unknown> => Promise.resolve([scene, tokenIds]);

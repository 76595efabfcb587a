export function registerSetupWindows(): void {}

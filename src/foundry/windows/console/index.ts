export function openConsole(): Promise<unknown> {
  return Promise.resolve();
}

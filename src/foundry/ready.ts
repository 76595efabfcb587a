/** The types take `game.ready` to be always true, but hooks that we listen to fire before it is. */
export function isReady(): boolean {
  return game.ready;
}

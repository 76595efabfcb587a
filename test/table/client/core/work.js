/** Counts unfinished work, so that a test can wait until a client is at rest. */
export const work = { pending: 0, started: 0 };

export async function track(promise) {
  work.pending++;
  work.started++;
  try {
    return await promise;
  } finally {
    work.pending--;
  }
}

export const wait = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export function debounce(callback, delay) {
  let latest;
  return function (...args) {
    const mine = (latest = {});
    track(wait(delay).then(() => mine === latest && callback.apply(this, args)));
  };
}

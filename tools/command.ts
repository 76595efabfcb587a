/** Something that the person running a tool can put right. */
export class Refusal extends Error {}

/** Runs a tool. A refusal is printed as one message, and anything else with its stack. */
export async function command(work: () => Promise<void>) {
  try {
    await work();
  } catch (error) {
    const badArguments = (error as NodeJS.ErrnoException).code?.startsWith("ERR_PARSE_ARGS");
    if (!(error instanceof Refusal || badArguments)) throw error;
    console.error((error as Error).message);
    process.exitCode = 1;
  }
}

// The built-in studies. Each is loaded only when it is asked for.
import type { Study } from "../schema.ts";

const EXAMPLES = new Map<string, () => Promise<Study>>([
  ["example", async () => (await import("./extraversion.ts")).extraversionStudy()],
  ["ability", async () => (await import("./ability.ts")).abilityStudy()],
]);

export const EXAMPLE_IDS: readonly string[] = [...EXAMPLES.keys()];

export async function loadExample(id: string): Promise<Study | undefined> {
  return EXAMPLES.get(id)?.();
}

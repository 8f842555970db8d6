import { languagesOf, localise } from "../../../study/items.ts";
import type { Study } from "../../../study/schema.ts";

export function titleOf(study: Study): string {
  return localise(study.title, languagesOf(study)[0]).trim() || "Untitled study";
}

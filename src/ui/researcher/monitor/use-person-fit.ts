import type { Flag } from "../../../analysis/quality/flag.ts";
import type { Overview } from "./roster.ts";
export interface PersonFit {
  state: "unchecked" | "checking" | "checked" | "impossible";
  flags: Flag[];
  error?: unknown;
  check: () => void;
}
const NONE: Flag[] = [];
export function usePersonFit(_studyId: string, _overview: Overview): PersonFit {
  return { state: "impossible", flags: NONE, check() {} };
}

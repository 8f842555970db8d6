// The file that a participant hands in when their answers cannot be uploaded.
import type { SessionLog } from "../study/collection.ts";

export const HAND_IN_FORMAT = "leeway-hand-in";
export const HAND_IN_VERSION = 1;

export function handInFile({ studyId, id, version, events }: SessionLog): { name: string; text: string } {
  const content = { format: HAND_IN_FORMAT, formatVersion: HAND_IN_VERSION, studyId, id, version, events };
  return { name: `answers-${id}.json`, text: JSON.stringify(content) };
}

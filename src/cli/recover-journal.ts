// The replications that a folder already holds, one line each, so that an interrupted study can go on.
import { createHash } from "node:crypto";
import { appendFileSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Replication } from "../analysis/recovery/replicate.ts";
import type { Recipe } from "../analysis/recovery/study.ts";
import { InputError } from "../study/input-error.ts";

const FORMAT = 1;

interface Entry {
  format: number;
  /** A hash of the recipe and of Leeway's version. Lines of other recipes stay, unused. */
  recipe: string;
  result: Replication;
}

export interface Journal {
  earlier: Replication[];
  add(result: Replication): void;
}

/** A line that a crash cut short is no entry, and its replication runs again. */
function entriesOf(line: string): Entry[] {
  try {
    return [JSON.parse(line, (_, value) => value ?? Number.NaN)];
  } catch {
    return [];
  }
}

export function openJournal(folder: string, recipe: Recipe): Journal {
  mkdirSync(folder, { recursive: true });
  const path = join(folder, "replications.jsonl");
  const text = readFileSync(path, { encoding: "utf8", flag: "a+" });
  const entries = text.split("\n").flatMap(entriesOf);
  if (entries.some(({ format }) => format > FORMAT))
    throw new InputError(`${path} was written by a newer version of Leeway. Update, or choose another folder.`);
  if (text !== "" && !text.endsWith("\n")) appendFileSync(path, "\n");

  const hash = createHash("sha256")
    .update(JSON.stringify([LEEWAY_VERSION, recipe]))
    .digest("hex")
    .slice(0, 16);
  return {
    earlier: entries.filter((entry) => entry.recipe === hash).map(({ result }) => result),
    add: (result) =>
      appendFileSync(path, `${JSON.stringify({ format: FORMAT, recipe: hash, result } satisfies Entry)}\n`),
  };
}

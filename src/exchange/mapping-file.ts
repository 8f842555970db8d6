// A saved mapping. Everything but the layout may be left out, so that one is quick to write by hand.
import { z } from "zod";
import { InputError } from "../study/input-error.ts";
import { ANSWER_FIELDS, ITEM_FIELDS, type Mapping } from "./mapping.ts";
import { decodeText, type SourceFile } from "./read/decode.ts";
import { parseJson } from "./read/json.ts";

const columns = z.partialRecord(z.enum([...ANSWER_FIELDS, ...ITEM_FIELDS]), z.string());
const codes = z.array(z.union([z.string(), z.number()]).transform(String)).default([]);

const item = z.strictObject({
  id: z.string().min(1),
  use: z.boolean().default(true),
  kind: z.string().min(1),
  scale: z.string().default(""),
  range: z.tuple([z.number(), z.number()]).nullable().default(null),
  reverse: z.boolean().default(false),
  step: z.number().positive().optional(),
  label: z.string().optional(),
  columns: columns.optional(),
  extras: z.array(z.tuple([z.string(), z.string()])).optional(),
});

const mapping = z.strictObject({
  format: z.literal(1, "this mapping was saved by a newer Leeway").default(1),
  layout: z.enum(["long", "wide"]),
  origin: z.string().optional(),
  sheet: z.string().optional(),
  participant: z.string().nullable().default(null),
  columns: columns.default({}),
  only: z.strictObject({ column: z.string(), values: z.array(z.string()) }).optional(),
  items: z.array(item).default([]),
  drop: z.array(z.string()).default([]),
  missing: codes,
  missingTimes: codes,
  timeUnit: z.enum(["ms", "s"]).nullable().default(null),
  decimal: z.enum([".", ","]).optional(),
  rangeDoubt: z.string().optional(),
  settle: z
    .strictObject({ swapBounds: z.boolean(), numberRepeats: z.boolean(), leaveOut: z.boolean() })
    .partial()
    .default({}),
});

export function readMappingFile(file: SourceFile): Mapping {
  const result = mapping.safeParse(parseJson(file.name, decodeText(file)));
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new InputError(
    `${file.name} is not a mapping that Leeway can use: ${[path.join("."), message].filter(Boolean).join(": ")}.`,
  );
}

export function writeMappingFile(saved: Mapping): string {
  return `${JSON.stringify(saved, null, 2)}\n`;
}

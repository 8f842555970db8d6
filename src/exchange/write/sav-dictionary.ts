// The dictionary of an SPSS system file: its variables, with their names, labels and missing codes.
// The layout is that of "System File Format" in the GNU PSPP Developers Guide.
import { InputError } from "../../study/input-error.ts";
import { type Frame, nameGiver, type Variable } from "./frame.ts";

const SYSTEM_MISSING = -Number.MAX_VALUE;
/** Compression stores a small whole number as one byte, by adding this. */
export const BIAS = 100;

const RESERVED = /^(all|and|by|eq|ge|gt|le|lt|ne|not|or|to|with)$/i;
const WIDEST_TEXT = 32_767;
const encoder = new TextEncoder();

export interface SavVariable extends Variable {
  /** In bytes; 0 for a number. */
  width: number;
  /** Text wider than 255 bytes is stored as several variables, each with a short name. */
  segments: { shortName: string; width: number }[];
  missingCodes?: { skipped: number; absent: number };
}

/** Whole characters only. */
function truncated(text: string, bytes: number): Uint8Array {
  const buffer = new Uint8Array(bytes);
  return buffer.subarray(0, encoder.encodeInto(text, buffer).written);
}

function padded(bytes: Uint8Array, length: number): Uint8Array {
  const field = new Uint8Array(length).fill(0x20);
  field.set(bytes);
  return field;
}

const fixed = (text: string, length: number): Uint8Array => padded(truncated(text, length), length);
const roundUp = (length: number, unit: number): number => Math.ceil(length / unit) * unit;
const int32 = (...values: number[]): Uint8Array => new Uint8Array(Int32Array.from(values).buffer);
const float64 = (...values: number[]): Uint8Array => new Uint8Array(Float64Array.from(values).buffer);

/** How many 8-byte units a segment takes in each case. */
export function unitsOf(width: number): number {
  return Math.max(1, Math.ceil(width / 8));
}

function legalName(name: string): string {
  const plain = name.replace(/[^\p{L}\p{N}._]/gu, "_");
  const begun = /^\p{L}/u.test(plain) && !RESERVED.test(plain) ? plain : `v_${plain}`;
  return new TextDecoder().decode(truncated(begun, 58)).replace(/\.$/, "_");
}

function widthOf({ name, values, valueLabels }: Variable): number {
  if (!Array.isArray(values)) return 0;
  // From 9 bytes on, all labelled text takes the same kind of record.
  let width = valueLabels ? 9 : 1;
  for (const text of new Set([...values, ...(valueLabels?.keys() ?? [])]))
    width = Math.max(width, encoder.encode(String(text)).length);
  if (width > WIDEST_TEXT) throw new InputError(`A text in ${name} is longer than SPSS can hold. Use CSV.`);
  return width;
}

/** -98 and -99, or as many more nines as it takes to lie below every possible answer. */
function missingCodesOf({ values, item, wasShown }: Variable): SavVariable["missingCodes"] {
  if (!wasShown || Array.isArray(values)) return undefined;
  const lowest = values.reduce((low, value) => Math.min(low, value || 0), item?.min || 0);
  let absent = -99;
  while (absent + 1 >= lowest) absent = 10 * absent - 9;
  return { skipped: absent + 1, absent };
}

export function savVariables(frame: Frame): SavVariable[] {
  const giveName = nameGiver();
  return frame.map((variable, index) => {
    const width = widthOf(variable);
    const count = width > 255 ? Math.ceil(width / 252) : 1;
    // SPSS wants the segments' names to share their first five characters.
    const stem = `V${index.toString(36).padStart(4, "0")}`;
    const segments = Array.from({ length: count }, (_, k) => ({
      shortName: (stem + (k === 0 ? "" : (k - 1).toString(36))).toUpperCase(),
      width: k < count - 1 ? 255 : width - 252 * (count - 1),
    }));
    return {
      ...variable,
      name: giveName(legalName(variable.name)),
      width,
      segments,
      missingCodes: missingCodesOf(variable),
    };
  });
}

function numberFormat(values: Float64Array): number {
  const decimals = values.every((value) => Number.isNaN(value) || Number.isInteger(value)) ? 0 : 2;
  const largest = values.reduce((most, value) => Math.max(most, Math.abs(value) || 0), 1);
  const width = Math.min(40, Math.max(8, Math.ceil(Math.log10(largest)) + decimals + 3));
  return (5 << 16) | (width << 8) | decimals;
}

function* variableRecords({ label, values, segments, missingCodes }: SavVariable): Generator<Uint8Array> {
  const codes = Object.values(missingCodes ?? {});
  const text = truncated(label, 255);
  for (const [k, { shortName, width }] of segments.entries()) {
    const format = Array.isArray(values) ? (1 << 16) | (width << 8) : numberFormat(values);
    const hasLabel = k === 0 && text.length > 0;
    yield* [int32(2, width, Number(hasLabel), codes.length, format, format), fixed(shortName, 8)];
    if (hasLabel) yield* [int32(text.length), padded(text, roundUp(text.length, 4))];
    yield float64(...codes);
    for (let unit = 1; unit < unitsOf(width); unit++) yield* [int32(2, -1, 0, 0, 0, 0), fixed("", 8)];
  }
}

function* numberLabels({ valueLabels, missingCodes }: SavVariable, position: number): Generator<Uint8Array> {
  const labels = new Map(valueLabels);
  if (missingCodes)
    labels.set(missingCodes.skipped, "Shown, but not answered").set(missingCodes.absent, "Not shown, or no record");
  if (labels.size === 0) return;
  yield int32(3, labels.size);
  for (const [value, label] of labels) {
    const text = truncated(label, 120);
    yield* [float64(Number(value)), Uint8Array.of(text.length), padded(text, roundUp(text.length + 1, 8) - 1)];
  }
  yield int32(4, 1, position);
}

function textLabels({ name, width, valueLabels }: SavVariable): Uint8Array[] {
  if (width === 0 || !valueLabels) return [];
  const counted = (bytes: Uint8Array): Uint8Array[] => [int32(bytes.length), bytes];
  const labels = [...valueLabels].flatMap(([value, label]) => [
    ...counted(fixed(String(value), width)),
    ...counted(truncated(label, 120)),
  ]);
  return [...counted(encoder.encode(name)), int32(width, valueLabels.size), ...labels];
}

function extension(subtype: number, unit: number, parts: Uint8Array[]): Uint8Array[] {
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  return length === 0 ? [] : [int32(7, subtype, unit, length / unit), ...parts];
}

function* header(title: string, units: number, cases: number): Generator<Uint8Array> {
  const [, day, month, year, time] = new Date().toUTCString().split(" ");
  yield* [fixed("$FL2", 4), fixed("@(#) SPSS DATA FILE Leeway", 60), int32(2, units, 1, 0, cases), float64(BIAS)];
  yield* [fixed(`${day} ${month} ${year.slice(2)}${time}`, 17), fixed(title, 64), new Uint8Array(3)];
}

export function* savDictionary(title: string, variables: SavVariable[], cases: number): Generator<Uint8Array> {
  const sizes = variables.map(({ segments }) => segments.reduce((sum, { width }) => sum + unitsOf(width), 0));
  yield* header(
    title,
    sizes.reduce((sum, size) => sum + size, 0),
    cases,
  );
  for (const variable of variables) yield* variableRecords(variable);
  let position = 1;
  for (const [k, variable] of variables.entries()) {
    if (variable.width === 0) yield* numberLabels(variable, position);
    position += sizes[k];
  }
  const [NOMINAL, ORDINAL, SCALE] = [1, 2, 3];
  const displays = variables.flatMap(({ width, valueLabels, item, segments }) => {
    const measure = item?.kind === "likert" && valueLabels ? ORDINAL : width > 0 || valueLabels ? NOMINAL : SCALE;
    return segments.map(() => int32(measure, 12, width > 0 ? 0 : 1));
  });
  const longNames = variables.map(({ name, segments }) => `${segments[0].shortName}=${name}`);
  const longTexts = variables
    .filter(({ width }) => width > 255)
    .map(({ width, segments }) => `${segments[0].shortName}=${String(width).padStart(5, "0")}\0\t`);
  // Version, machine, IEEE 754, compression, little-endian, and the code page of UTF-8.
  yield* extension(3, 4, [int32(20, 0, 0, -1, 1, 1, 2, 65001)]);
  yield* extension(4, 8, [float64(SYSTEM_MISSING, Number.MAX_VALUE, -1.7976931348623155e308)]);
  yield* extension(11, 4, displays);
  yield* extension(13, 1, [encoder.encode(longNames.join("\t"))]);
  yield* extension(14, 1, [encoder.encode(longTexts.join(""))]);
  yield* extension(20, 1, [encoder.encode("UTF-8")]);
  yield* extension(21, 1, variables.flatMap(textLabels));
  yield int32(999, 0);
}

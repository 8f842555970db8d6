// An SPSS system file. Its cases are in units of 8 bytes, and each unit has a one-byte code that often says it all.
import type { OnProgress } from "../progress.ts";
import { type Frame, frameRows } from "./frame.ts";
import { BIAS, type SavVariable, savDictionary, savVariables, unitsOf } from "./sav-dictionary.ts";

const CODES = { literal: 253, spaces: 254, missing: 255 };
const PIECE_BYTES = 1 << 18;

/** Writes blocks of eight codes, each followed by the units that its codes do not spell out. */
class CaseWriter {
  readonly full: Uint8Array[] = [];
  private bytes = new Uint8Array(PIECE_BYTES);
  private view = new DataView(this.bytes.buffer);
  private length = 0;
  private nextCode = 0;

  private code(code: number): void {
    if (this.nextCode % 8 === 0) {
      if (this.length + 72 > PIECE_BYTES) this.flush();
      this.nextCode = this.length;
      this.length += 8;
    }
    this.bytes[this.nextCode++] = code;
  }

  number(value: number): void {
    const isSmall = Number.isInteger(value) && value + BIAS >= 1 && value + BIAS <= 251;
    this.code(isSmall ? value + BIAS : Number.isNaN(value) ? CODES.missing : CODES.literal);
    if (isSmall || Number.isNaN(value)) return;
    this.view.setFloat64(this.length, value, true);
    this.length += 8;
  }

  /** The bytes from `start` to `end`, padded with spaces. */
  text(bytes: Uint8Array, start: number, end: number, units: number): void {
    for (let from = start; from < start + 8 * units; from += 8) {
      this.code(from < end ? CODES.literal : CODES.spaces);
      if (from < end) for (let k = from; k < from + 8; k++) this.bytes[this.length++] = k < end ? bytes[k] : 0x20;
    }
  }

  flush(): void {
    this.full.push(this.bytes.subarray(0, this.length));
    this.bytes = new Uint8Array(PIECE_BYTES);
    this.view = new DataView(this.bytes.buffer);
    this.length = 0;
  }
}

function cellWriter({ values, segments, missingCodes, wasShown }: SavVariable, out: CaseWriter): (row: number) => void {
  if (!Array.isArray(values)) {
    const missing = (row: number): number => missingCodes?.[wasShown?.(row) ? "skipped" : "absent"] ?? Number.NaN;
    return (row) => out.number(Number.isNaN(values[row]) ? missing(row) : values[row]);
  }
  const encoder = new TextEncoder();
  const encoded = new Map([...new Set(values)].map((text) => [text, encoder.encode(text)]));
  return (row) => {
    const bytes = encoded.get(values[row]) as Uint8Array;
    for (let k = 0; k < segments.length; k++)
      out.text(bytes, 255 * k, Math.min(bytes.length, 255 * (k + 1)), unitsOf(segments[k].width));
  };
}

export function* savPieces(title: string, frame: Frame, onProgress: OnProgress): Generator<Uint8Array> {
  const variables = savVariables(frame);
  const rows = frameRows(frame);
  yield* savDictionary(title, variables, rows);
  const out = new CaseWriter();
  const writers = variables.map((variable) => cellWriter(variable, out));
  for (let row = 0; row < rows; row++) {
    for (const write of writers) write(row);
    if (out.full.length === 0) continue;
    onProgress(row / rows);
    yield* out.full.splice(0);
  }
  out.flush();
  yield* out.full;
}

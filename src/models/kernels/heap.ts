// An instance of the kernels, and the memory that they share with TypeScript.
import base64 from "virtual:kernels";
import type { Memory, SamplerKernels } from "../../sampler/memory.ts";
import type { SummaryKernels } from "../../stats/summariser.ts";
import type { PartName } from "../spec.ts";
import { LARGEST_TABLE, TABLES } from "./tables.ts";

/** The exports of assembly/index.ts. */
interface Kernels extends SamplerKernels, SummaryKernels {
  memory: WebAssembly.Memory;
  evaluate(side: number, unit: number): void;
  evaluateAll(side: number, count: number): void;
  placeAll(likelihood: number, values: number, count: number, size: number): void;
}

const PAGE_BYTES = 65536;
const CACHE_LINE_BYTES = 64;
const SPARE_WORDS = 12;

let compiled: WebAssembly.Module | undefined;

export class Heap implements Memory {
  readonly kernels: Kernels;
  private top: number;
  private readonly tables = new Map<Float64Array, number>();

  /** All memory is reserved at once, because growing it would detach every view. Unused pages cost nothing. */
  constructor(bytes: number) {
    compiled ??= new WebAssembly.Module(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)));
    this.kernels = new WebAssembly.Instance(compiled).exports as unknown as Kernels;
    const tableBytes = Object.keys(TABLES).length * LARGEST_TABLE * 8;
    this.top = this.kernels.memory.grow(Math.ceil((bytes + tableBytes) / PAGE_BYTES)) * PAGE_BYTES;
  }

  private take(bytes: number): number {
    const address = this.top;
    this.top += Math.ceil(bytes / CACHE_LINE_BYTES) * CACHE_LINE_BYTES;
    return address;
  }

  doubles(length: number): Float64Array {
    return new Float64Array(this.kernels.memory.buffer, this.take(8 * length), length);
  }

  words(length: number): Uint32Array {
    return new Uint32Array(this.kernels.memory.buffer, this.take(4 * length), length);
  }

  struct(...fields: (number | ArrayBufferView)[]): number {
    const words = this.words(fields.length + SPARE_WORDS);
    words.set(fields.map((field) => (typeof field === "number" ? field : field.byteOffset)));
    return words.byteOffset;
  }

  /** The address of the special function that a part's kernel needs. */
  table(part: PartName): number {
    const table = TABLES[part]();
    if (!this.tables.has(table)) {
      const copy = this.doubles(table.length);
      copy.set(table);
      this.tables.set(table, copy.byteOffset);
    }
    return this.tables.get(table) as number;
  }
}

// The memory in which the loops of assembly/ summarise the draws of one variable after another.
import type { Allocator } from "./allocator.ts";
import { normalQuantile } from "./normal.ts";

const COLUMNS = 12;

/** The exports of assembly/summary.ts. */
export interface SummaryKernels {
  describe(draws: number, source: number, places: number, row: number): void;
  diagnose(diagnoser: number, row: number): void;
}

/** An upper bound on the memory for this many draws in all. */
export function bytesOfSummariser(draws: number): number {
  return 64 * draws + 4096;
}

/** Where each draw goes when the chains are halved. The middle draws of chains of odd length go past the end. */
function placesInHalves(chains: number, draws: number): Uint32Array {
  const half = Math.floor(draws / 2);
  return new Uint32Array(chains * draws).map((_, index) => {
    const [start, draw] = [2 * half * Math.floor(index / draws), index % draws];
    if (draw < half) return start + draw;
    return draw < draws - half ? 2 * chains * half : start + draw - (draws % 2);
  });
}

/** Made once for a number of chains and of draws in each, then used for every variable. */
export class Summariser {
  private readonly source: Float32Array;
  private readonly places: Uint32Array;
  private readonly row: Float64Array;
  private readonly sorted: number;
  private diagnoser: number | undefined;

  constructor(
    private readonly memory: Allocator & { kernels: SummaryKernels },
    readonly chains: number,
    readonly draws: number,
  ) {
    const length = chains * draws;
    const words = memory.words(length);
    this.source = new Float32Array(words.buffer, words.byteOffset, length);
    this.places = memory.words(length);
    this.places.set(placesInHalves(chains, draws));
    this.row = memory.doubles(COLUMNS);
    this.sorted = memory.struct(length, memory.doubles(length), memory.doubles(length));
  }

  /** `values` are chain after chain. The result has the columns of assembly/summary.ts, and lasts until the next call. */
  summarise(values: Float32Array, diagnose: boolean): Float64Array {
    const { kernels } = this.memory;
    this.source.set(values);
    this.row.fill(Number.NaN);
    kernels.describe(this.sorted, this.source.byteOffset, this.places.byteOffset, this.row.byteOffset);
    if (diagnose) {
      this.diagnoser ??= this.layOutDiagnoser();
      kernels.diagnose(this.diagnoser, this.row.byteOffset);
    }
    return this.row;
  }

  private layOutDiagnoser(): number {
    const { memory } = this;
    const [halves, half] = [2 * this.chains, Math.floor(this.draws / 2)];
    const kept = halves * half;
    const scores = memory.doubles(2 * kept - 1);
    for (let at = 0; at < kept; at++) {
      scores[at] = normalQuantile((at / 2 + 1 - 3 / 8) / (kept + 1 / 4));
      scores[2 * kept - 2 - at] = -scores[at];
    }
    const series = memory.struct(halves, half, memory.doubles(kept + 1), memory.doubles(halves));
    return memory.struct(this.sorted, series, kept, scores, memory.doubles(kept), memory.words(kept));
  }
}

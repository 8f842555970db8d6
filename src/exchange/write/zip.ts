import { Zip, ZipDeflate } from "fflate";
import type { OutputFile, Piece } from "./source.ts";

/** Packs files as they are computed. */
export class ZipWriter {
  private readonly packed: Uint8Array[] = [];
  private readonly encoder = new TextEncoder();
  private readonly zip = new Zip((error, chunk) => {
    if (error) throw error;
    this.packed.push(chunk);
  });

  *add({ name, pieces }: OutputFile): Generator<Piece> {
    const entry = new ZipDeflate(name, { level: 1 });
    this.zip.add(entry);
    for (const piece of pieces) {
      entry.push(typeof piece === "string" ? this.encoder.encode(piece) : piece);
      yield* this.packed.splice(0);
    }
    entry.push(new Uint8Array(), true);
  }

  *end(): Generator<Piece> {
    this.zip.end();
    yield* this.packed.splice(0);
  }
}

export function* zipPieces(files: Iterable<OutputFile>): Generator<Piece> {
  const writer = new ZipWriter();
  for (const file of files) yield* writer.add(file);
  yield* writer.end();
}

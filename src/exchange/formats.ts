// The formats in which answers leave Leeway. A new one is one module and one entry here.
import { personFrame } from "./fit-files.ts";
import type { OnProgress } from "./progress.ts";
import { codebookFrame } from "./write/codebook.ts";
import { csvPieces } from "./write/csv.ts";
import { hasValues } from "./write/frame.ts";
import { longFrame } from "./write/long.ts";
import { psychDsFiles } from "./write/psych-ds.ts";
import { replicationFiles } from "./write/replication.ts";
import { savPieces } from "./write/sav.ts";
import type { ExportSource, OutputFile, Piece } from "./write/source.ts";
import { wideFrame, wideFrameOrNone } from "./write/wide.ts";
import { workbookPieces } from "./write/workbook.ts";

/** One file's content, or the files of a folder. Either is computed piece by piece, as it is read. */
export type Output = { pieces: Iterable<Piece> } | { files: OutputFile[] };

export type Writer = (source: ExportSource, onProgress: OnProgress) => Output | Promise<Output>;

export const WRITERS = {
  long: ({ table }, onProgress) => ({ pieces: csvPieces(longFrame(table), onProgress) }),
  wide: ({ table }, onProgress) => ({ pieces: csvPieces(wideFrame(table), onProgress) }),
  xlsx: (source, onProgress) => ({ pieces: workbookPieces(source, onProgress) }),
  sav({ title, table, optionLabels }, onProgress) {
    const frame = wideFrame(table, { definitions: "none", optionLabels });
    return {
      pieces: savPieces(
        title,
        frame.filter(({ values, wasShown }) => wasShown || hasValues(values)),
        onProgress,
      ),
    };
  },
  "sav-long": ({ title, table }, onProgress) => ({ pieces: savPieces(title, longFrame(table), onProgress) }),
  codebook({ table, optionLabels }) {
    const frames = { long: longFrame(table), wide: wideFrameOrNone(table, { optionLabels }) };
    return { pieces: csvPieces(codebookFrame(frames, table.items)) };
  },
  "psych-ds": (source, onProgress) => ({ files: psychDsFiles(source, onProgress) }),
  scores: async ({ table, runFit }) => ({ pieces: csvPieces(personFrame(await runFit(), table)) }),
  replication: async (source, onProgress) => ({ files: replicationFiles(source, await source.runFit(), onProgress) }),
} satisfies Record<string, Writer>;

export type FormatName = keyof typeof WRITERS;

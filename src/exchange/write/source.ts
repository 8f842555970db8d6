// What an export is made from.
import type { Fit } from "../../analysis/fit-result.ts";
import type { Codebook } from "../../study/codebook.ts";
import { languagesOf, localise } from "../../study/items.ts";
import type { ResponseTable } from "../../study/response-table.ts";
import type { OptionLabels } from "./wide.ts";

export interface ExportSource {
  title: string;
  table: ResponseTable;
  optionLabels?: OptionLabels;
  /** A fit of this table, for the formats that need one. */
  runFit: () => Promise<Fit>;
}

export type Piece = string | Uint8Array;

/** A file whose content is only computed as it is read. */
export interface OutputFile {
  name: string;
  pieces: Iterable<Piece>;
}

export function optionLabelsOf({ versions, items }: Codebook): OptionLabels {
  const labels: OptionLabels = new Map();
  for (const entries of versions.values()) {
    for (const { item, index, study } of entries.values()) {
      const [language] = languagesOf(study);
      const options =
        item.kind === "likert"
          ? item.labels.map((text, point) => ({ id: String(point + 1), text }))
          : "options" in item
            ? item.options
            : [];
      const worded = options
        .map(({ id, text }): [string, string] => [id, localise(text, language)])
        .filter(([, label]) => label);
      if (worded.length > 0) labels.set(items[index].id, new Map(worded));
    }
  }
  return labels;
}

/** A title as part of a file's name. */
export function fileStem(title: string): string {
  return (
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 60) ?? "study"
  );
}

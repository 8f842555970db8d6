// A data set in the layout of Psych-DS (psych-ds.github.io): a description in schema.org terms beside a folder of CSV.
import { counted } from "../../study/words.ts";
import type { OnProgress } from "../progress.ts";
import { describeValues } from "./codebook.ts";
import { csvPieces } from "./csv.ts";
import { hasValues, type Variable } from "./frame.ts";
import { itemFrame, longFrame } from "./long.ts";
import type { ExportSource, OutputFile } from "./source.ts";

function propertyValue(variable: Variable): object {
  const values = describeValues(variable);
  return {
    "@type": "PropertyValue",
    name: variable.name,
    description: values ? `${variable.label} (${values})` : variable.label,
    ...(variable.name.endsWith("_ms") && { unitText: "millisecond" }),
  };
}

export function psychDsFiles({ title, table }: ExportSource, onProgress: OnProgress): OutputFile[] {
  const frame = longFrame(table);
  const size = `${counted(table.participants.length, "participant")} to ${counted(table.items.length, "item")}`;
  const description = `The answers of ${size}, one row per answer. Answers are raw: neither rescaled nor mirrored. An empty cell is missing.`;
  const dataset = {
    "@context": "https://schema.org/",
    "@type": "Dataset",
    name: title,
    description,
    variableMeasured: frame.map(propertyValue),
  };
  // The standard allows only these characters in the value of a file name's keyword.
  const study = title.replace(/[^a-zA-Z\d]/g, "").slice(0, 40) || "1";
  const items = itemFrame(table.items).filter(({ values }) => hasValues(values));
  return [
    { name: "dataset_description.json", pieces: [`${JSON.stringify(dataset, null, 2)}\n`] },
    { name: "README.md", pieces: [`# ${title}\n\n${description}\n\nExported from Leeway ${LEEWAY_VERSION}.\n`] },
    { name: `data/study-${study}_data.csv`, pieces: csvPieces(frame, onProgress, { forExcel: false }) },
    { name: "documentation/codebook.csv", pieces: csvPieces(items) },
  ];
}

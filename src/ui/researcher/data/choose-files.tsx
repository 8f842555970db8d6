import type { ReactNode } from "react";
import { FileDrop } from "../../controls/index.ts";

export function ChooseFiles({ onFiles }: { onFiles: (files: File[]) => void }): ReactNode {
  return (
    <FileDrop folder accept={[".csv", ".tsv", ".tab", ".txt", ".dat", ".xlsx", ".zip"]} onFiles={onFiles}>
      or drop them here: CSV, TSV, Excel or a zip, as one file or as one per person
    </FileDrop>
  );
}

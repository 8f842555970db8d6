import type { ReactNode } from "react";
import { FileTrigger } from "react-aria-components/FileTrigger";
import { Button, FileDrop } from "../../controls/index.ts";

export function ChooseFiles({ onFiles }: { onFiles: (files: File[]) => void }): ReactNode {
  return (
    <FileDrop accept={[".csv", ".tsv", ".tab", ".txt", ".dat", ".xlsx", ".zip"]} onFiles={onFiles}>
      <p className="data-drop-hint">or drop them here: CSV, TSV, Excel or a zip</p>
      <FileTrigger acceptDirectory onSelect={(files) => files?.length && onFiles([...files])}>
        <Button small variant="quiet">
          Choose a folder with one file per person
        </Button>
      </FileTrigger>
    </FileDrop>
  );
}

// Files from the user's disk.
import type { ReactNode } from "react";
import { DropZone, type DropZoneProps } from "react-aria-components/DropZone";
import { FileTrigger } from "react-aria-components/FileTrigger";
import { Button, type ButtonProps } from "./button.tsx";
import "./files.css";

interface FileProps {
  /** Endings such as ".csv". */
  accept?: string[];
  onFile: (file: File) => void;
}

export function FileButton({ accept, onFile, ...button }: FileProps & ButtonProps): ReactNode {
  return (
    <FileTrigger acceptedFileTypes={accept} onSelect={(files) => files?.[0] && onFile(files[0])}>
      <Button {...button} />
    </FileTrigger>
  );
}

/** An area to drop a file on, with a button for choosing one. `children` say which files are welcome. */
export function FileDrop({ accept, onFile, children }: FileProps & { children?: ReactNode }): ReactNode {
  const onDrop: DropZoneProps["onDrop"] = async ({ items }) => {
    const dropped = items.find((item) => item.kind === "file");
    if (dropped) onFile(await dropped.getFile());
  };
  return (
    <DropZone className="ui-drop" aria-label="Drop a file here" onDrop={onDrop}>
      <FileButton {...{ accept, onFile }}>Choose a file</FileButton>
      <div className="ui-muted">{children ?? "or drop one here"}</div>
    </DropZone>
  );
}

// Files from the user's disk.
import type { ReactNode } from "react";
import { DropZone, type DropZoneProps } from "react-aria-components/DropZone";
import { FileTrigger } from "react-aria-components/FileTrigger";
import { Button, type ButtonProps } from "./button.tsx";
import "./files.css";

/** Give `onFile` to take one file, or `onFiles` to take several at once. */
interface FileProps {
  /** Endings such as ".csv". */
  accept?: string[];
  onFile?: (file: File) => void;
  onFiles?: (files: File[]) => void;
}

function handOver(files: File[], { onFile, onFiles }: FileProps): void {
  if (files.length === 0) return;
  onFile?.(files[0]);
  onFiles?.(files);
}

export function FileButton({ accept, onFile, onFiles, ...button }: FileProps & ButtonProps): ReactNode {
  const onSelect = (files: FileList | null): void => handOver([...(files ?? [])], { onFile, onFiles });
  return (
    <FileTrigger acceptedFileTypes={accept} allowsMultiple={Boolean(onFiles)} onSelect={onSelect}>
      <Button {...button} />
    </FileTrigger>
  );
}

/** An area to drop files on, with a button for choosing them. `children` say which files are welcome. */
export function FileDrop({ children, ...props }: FileProps & { children?: ReactNode }): ReactNode {
  const onDrop: DropZoneProps["onDrop"] = async ({ items }) => {
    const dropped = items.filter((item) => item.kind === "file");
    handOver(await Promise.all(dropped.map((item) => item.getFile())), props);
  };
  return (
    <DropZone className="ui-drop" aria-label="Drop a file here" onDrop={onDrop}>
      <FileButton {...props}>{props.onFiles ? "Choose files" : "Choose a file"}</FileButton>
      <div className="ui-muted">{children ?? "or drop it here"}</div>
    </DropZone>
  );
}

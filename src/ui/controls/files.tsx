// Files from the user's disk.
import type { ReactNode } from "react";
import type { DropItem } from "react-aria-components";
import { DropZone } from "react-aria-components/DropZone";
import { FileTrigger } from "react-aria-components/FileTrigger";
import { Button, type ButtonProps } from "./button.tsx";
import "./files.css";

/** Give `onFile` to take one file, or `onFiles` to take several at once. */
interface FileProps {
  /** Endings such as ".csv". */
  accept?: string[];
  onFile?: (file: File) => void;
  onFiles?: (files: File[]) => void;
  /** Lets the user choose a whole folder. */
  folder?: boolean;
}

function handOver(files: File[], { onFile, onFiles }: FileProps): void {
  if (files.length === 0) return;
  onFile?.(files[0]);
  onFiles?.(files);
}

export function FileButton({ accept, onFile, onFiles, folder, ...button }: FileProps & ButtonProps): ReactNode {
  const onSelect = (files: FileList | null): void => handOver([...(files ?? [])], { onFile, onFiles });
  return (
    <FileTrigger
      acceptedFileTypes={accept}
      allowsMultiple={Boolean(onFiles)}
      acceptDirectory={folder}
      onSelect={onSelect}
    >
      <Button {...button} />
    </FileTrigger>
  );
}

async function filesIn(items: Iterable<DropItem> | AsyncIterable<DropItem>): Promise<File[]> {
  const files: File[] = [];
  for await (const item of items) {
    if (item.kind === "file") files.push(await item.getFile());
    if (item.kind === "directory") files.push(...(await filesIn(item.getEntries())));
  }
  return files;
}

/** An area to drop files on, with a button for choosing them. `children` say which files are welcome. */
export function FileDrop({ children, folder, ...props }: FileProps & { children?: ReactNode }): ReactNode {
  return (
    <DropZone
      className="ui-drop"
      aria-label="Drop a file here"
      onDrop={async ({ items }) => handOver(await filesIn(items), props)}
    >
      <div className="ui-row">
        <FileButton {...props}>{props.onFiles ? "Choose files" : "Choose a file"}</FileButton>
        {folder && (
          <FileButton folder onFiles={props.onFiles}>
            Choose a folder
          </FileButton>
        )}
      </div>
      <div className="ui-muted">{children ?? "or drop it here"}</div>
    </DropZone>
  );
}

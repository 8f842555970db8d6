// What the editor's forms are laid out with.
import type { ReactNode } from "react";
import { Button, type MenuAction, MenuButton } from "../../../controls/index.ts";
import { useField } from "../draft/context.ts";
import { moved, type Path } from "../draft/paths.ts";

export const MARKDOWN_HINT =
  "To format, type # Heading, **bold**, *italic*, - list, [link](https://…) or ![description](image name).";

export function Form({
  title,
  actions,
  children,
}: {
  title: string;
  actions?: MenuAction[];
  children: ReactNode;
}): ReactNode {
  return (
    <section className="ui-stack editor-form" aria-label={title}>
      <header className="ui-heading">
        <h2>{title}</h2>
        {actions && (
          <MenuButton small actions={actions}>
            Move, copy or delete
          </MenuButton>
        )}
      </header>
      {children}
    </section>
  );
}

export function Topic({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="ui-stack editor-topic">
      <h3>{title}</h3>
      {children}
    </div>
  );
}

interface RowsProps<Entry> {
  path: Path;
  /** What one entry is called: "anchor". */
  noun: string;
  newEntry: (entries: Entry[]) => Entry;
  onRemove?: (index: number) => void;
  extraActions?: (entry: Entry, index: number) => MenuAction[];
  children: (path: Path, index: number, entry: Entry) => ReactNode;
}

/** A list whose entries can be added, moved and removed. */
export function Rows<Entry>({ path, noun, newEntry, onRemove, extraActions, children }: RowsProps<Entry>): ReactNode {
  const [entries = [], setEntries] = useField<Entry[]>(path);
  const actions = (entry: Entry, index: number): MenuAction[] => [
    { label: "Move up", isDisabled: index === 0, onAction: () => setEntries(moved(entries, index, index - 1)) },
    {
      label: "Move down",
      isDisabled: index === entries.length - 1,
      onAction: () => setEntries(moved(entries, index, index + 1)),
    },
    ...(extraActions?.(entry, index) ?? []),
    { label: "Remove", onAction: () => (onRemove ? onRemove(index) : setEntries(entries.toSpliced(index, 1))) },
  ];
  return (
    <>
      {entries.map((entry, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: an entry is known only by its place
        <div key={index} className="editor-row">
          {children([...path, index], index, entry)}
          <MenuButton variant="quiet" aria-label={`Change ${noun} ${index + 1}`} actions={actions(entry, index)}>
            ⋯
          </MenuButton>
        </div>
      ))}
      <div>
        <Button small onPress={() => setEntries([...entries, newEntry(entries)])}>
          Add {noun}
        </Button>
      </div>
    </>
  );
}

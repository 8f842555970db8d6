// Adds many items at once, pasted from a spreadsheet or loaded from a file.
import { type ReactNode, useDeferredValue, useEffect, useState } from "react";
import { type ItemList, readItemList } from "../../../exchange/item-list.ts";
import { languagesOf, localise } from "../../../study/items.ts";
import type { Item } from "../../../study/schema.ts";
import { counted } from "../../../study/words.ts";
import {
  Button,
  type Column,
  ConfirmDialog,
  DataTable,
  ErrorNotice,
  FileButton,
  Select,
  TextField,
} from "../../controls/index.ts";
import { useDraft } from "./draft/context.ts";
import { addItems } from "./draft/edits.ts";
import { asKind, ITEM_KINDS, type ItemKind, KIND_OPTIONS } from "./draft/item-kinds.ts";
import { withLanguages } from "./draft/translations.ts";

const KINDS = KIND_OPTIONS.filter(({ value }) => value === "dual" || value === "single");

const scaleOf = (item: Item): string => ("scale" in item && item.scale) || "";
const isReversed = (item: Item): boolean => "reverse" in item && item.reverse === true;

const COLUMNS: Column<Item>[] = [
  { header: "Name", width: 7, value: (item) => item.id },
  { header: "Wording", width: 20, value: (item) => ("text" in item ? localise(item.text) : "") },
  { header: "Scale", width: 9, value: scaleOf },
  { header: "Key", width: 6, value: (item) => (isReversed(item) ? "Reversed" : "") },
  { header: "Kind", width: 11, value: (item) => ITEM_KINDS[item.kind].label },
];

function useItemList(source: File | string, kind: ItemKind): { list?: ItemList; error?: unknown } {
  const [read, setRead] = useState<{ list?: ItemList; error?: unknown }>({});
  const settled = useDeferredValue(source);
  useEffect(() => {
    let isWanted = true;
    const show = (outcome: object): unknown => isWanted && setRead(outcome);
    if (typeof settled === "string" && settled.trim() === "") show({});
    else
      readItemList(settled, kind).then(
        (list) => show({ list }),
        (error) => show({ error }),
      );
    return () => {
      isWanted = false;
    };
  }, [settled, kind]);
  return read;
}

function summary(items: Item[]): string {
  const scales = new Set(items.map(scaleOf).filter(Boolean)).size;
  const reversed = items.filter(isReversed).length;
  return `${counted(items.length, "item")}${scales > 0 ? ` in ${counted(scales, "scale")}` : ""}, ${reversed} of them reversed.`;
}

export default function ItemListDialog({ onClose }: { onClose: () => void }): ReactNode {
  const change = useDraft((draft) => draft.change);
  const [source, setSource] = useState<File | string>("");
  const [kind, setKind] = useState<ItemKind>("dual");
  const [scale, setScale] = useState("");
  const { list, error } = useItemList(source, kind);
  const onOneScale = (item: Item): Item => asKind({ ...item, scale: scale.trim() } as Item, item.kind);
  const items = (scale.trim() ? list?.items.map(onOneScale) : list?.items) ?? [];
  function add(): void {
    change((current) => {
      const added = addItems(current, items);
      if (!list?.languages.length) return added;
      return {
        ...added,
        study: withLanguages(added.study, [...new Set([...languagesOf(added.study), ...list.languages])]),
      };
    });
  }
  return (
    <ConfirmDialog
      wide
      title="Add a list of items"
      confirmLabel={`Add ${items.length > 0 ? counted(items.length, "item") : "the items"}`}
      isDisabled={items.length === 0}
      onConfirm={add}
      onClose={onClose}
    >
      {typeof source === "string" && (
        <TextField
          label="Paste the items"
          description="One a line, with (R) after a reversed one. Or cells from a spreadsheet, under the headers id, text, scale and reverse."
          rows={4}
          value={source}
          onChange={setSource}
          autoFocus
        />
      )}
      <div className="ui-row">
        <FileButton small accept={[".csv", ".tsv", ".txt", ".xlsx"]} onFile={setSource}>
          Load a CSV or Excel file
        </FileButton>
        {typeof source !== "string" && (
          <>
            {source.name}
            <Button small variant="quiet" onPress={() => setSource("")}>
              Paste instead
            </Button>
          </>
        )}
      </div>
      <div className="ui-columns">
        <Select
          label="Answered with"
          description="Unless the list names each item's kind."
          options={KINDS}
          value={kind}
          onChange={setKind}
        />
        <TextField
          label="Put all on one scale"
          placeholder="as the list says"
          value={scale}
          onChange={setScale}
          maxLength={64}
        />
      </div>
      <ErrorNotice error={error} />
      {list && (
        <>
          <p role="status">
            <strong>{summary(items)}</strong> {list.notes.join(" ")}
          </p>
          <div className="editor-list-preview">
            <DataTable label="Items to add" rows={items} columns={COLUMNS} />
          </div>
        </>
      )}
    </ConfirmDialog>
  );
}

// The items that a file holds, to be corrected one by one or many at once.
import { type ReactNode, useState } from "react";
import { blankItem, type ItemMapping, isSlider } from "../../../exchange/mapping.ts";
import { spanOf } from "../../../exchange/read/ranges.ts";
import { Button, type Column, DataTable, Section } from "../../controls/index.ts";
import { ItemDialog, KINDS, ManyItemsDialog } from "./item-dialogs.tsx";
import type { ReadingControl } from "./use-reading.ts";

function Tick({
  label,
  value,
  onChange,
}: {
  label: string;
  value: boolean;
  onChange: (value: boolean) => void;
}): ReactNode {
  return (
    <input
      type="checkbox"
      className="data-tick"
      aria-label={label}
      checked={value}
      onChange={(event) => onChange(event.target.checked)}
    />
  );
}

function itemColumns(
  { view, choices, changeItems }: ReadingControl,
  onEdit: (item: ItemMapping) => void,
): Column<ItemMapping>[] {
  const tick = (item: ItemMapping, field: "use" | "reverse", label: string): ReactNode => (
    <Tick
      label={`${label} ${item.id}`}
      value={item[field]}
      onChange={(value) => changeItems(({ id }) => id === item.id, { [field]: value })}
    />
  );
  const seen = ({ id }: ItemMapping): string => {
    const extent = view.extents.get(id);
    return extent && extent.low <= extent.high ? spanOf(extent) : "";
  };
  const undeclared = ({ id }: ItemMapping): string => (view.assumed.has(id) ? "0 to 100" : "not declared");
  const sources = ({ columns = {} }: ItemMapping): string =>
    [columns.value, columns.lower, columns.upper, columns.correct, columns.response, columns.rt]
      .filter(Boolean)
      .join(", ");
  return [
    { header: "Read", width: 3.75, cell: (item) => tick(item, "use", "Read") },
    { header: "Item", width: 9, value: ({ id }) => id },
    { header: "Kind", width: 8.5, value: ({ kind }) => KINDS.find(({ value }) => value === kind)?.label ?? kind },
    ...(choices.mapping.layout === "wide" ? [{ header: "Columns", width: 12, value: sources }] : []),
    { header: "Answers", width: 5.5, numeric: true, value: ({ id }) => view.extents.get(id)?.answers ?? Number.NaN },
    { header: "Values", width: 7, cell: seen },
    {
      header: "Range",
      width: 7,
      cell: (item) => (item.use && isSlider(item) ? (item.range?.join(" to ") ?? undeclared(item)) : ""),
    },
    { header: "Scale", width: 8, value: ({ scale }) => scale },
    { header: "Reversed", width: 5.75, cell: (item) => item.kind !== "accuracy" && tick(item, "reverse", "Reverse") },
    {
      header: "Edit",
      width: 5.5,
      cell: (item) => (
        <button type="button" className="data-link" aria-label={`Change ${item.id}`} onClick={() => onEdit(item)}>
          Change
        </button>
      ),
    },
  ];
}

export function ItemTable({ reading }: { reading: ReadingControl }): ReactNode {
  const { items, layout } = reading.choices.mapping;
  const [edited, setEdited] = useState<ItemMapping | "many">();
  const onClose = (): void => setEdited(undefined);
  const actions = (
    <>
      <Button small isDisabled={items.length === 0} onPress={() => setEdited("many")}>
        Change several
      </Button>
      {layout === "wide" && (
        <Button small onPress={() => setEdited(blankItem("", "single"))}>
          Add an item
        </Button>
      )}
    </>
  );
  return (
    <Section
      title="Items"
      actions={actions}
      lead="Mark reverse-keyed items under Reversed. To put items on scales, change several at once."
    >
      <div className="data-compact">
        <DataTable
          label="Items"
          rows={items}
          columns={itemColumns(reading, setEdited)}
          rowKey={({ id }) => id}
          empty="No items were found."
        />
      </div>
      {edited === "many" ? (
        <ManyItemsDialog {...{ reading, onClose }} />
      ) : (
        edited && <ItemDialog item={edited} {...{ reading, onClose }} />
      )}
    </Section>
  );
}

// The parts of a mapping that hold for the whole file.
import type { ReactNode } from "react";
import { ANSWER_FIELDS, ITEM_FIELDS, type ItemMapping, isSlider } from "../../../exchange/mapping.ts";
import { Disclosure, Section, Select } from "../../controls/index.ts";
import { FieldColumnSelects } from "./field-columns.tsx";
import type { ReadingControl } from "./use-reading.ts";
import { CodesField, ColumnSelect, RangeFields } from "./wizard-fields.tsx";

const LAYOUTS = [
  { value: "long", label: "One answer" },
  { value: "wide", label: "One participant" },
] as const;
const UNITS = [
  { value: "", label: "Not known" },
  { value: "ms", label: "Milliseconds" },
  { value: "s", label: "Seconds" },
] as const;
const DECIMALS = [
  { value: "", label: "As the file shows" },
  { value: ".", label: "Point: 1.5" },
  { value: ",", label: "Comma: 1,5" },
] as const;
const LONG_FIELDS = [ITEM_FIELDS[0], ...ANSWER_FIELDS, ...ITEM_FIELDS.slice(1)];

function commonRange(sliders: ItemMapping[]): ItemMapping["range"] {
  return sliders.every(({ range }) => String(range) === String(sliders[0].range)) ? sliders[0].range : null;
}

export function FileSettings({ reading }: { reading: ReadingControl }): ReactNode {
  const { view, choices, remap, changeItems, proposeAgain } = reading;
  const { mapping } = choices;
  const names = view.columnNames;
  const sliders = mapping.items
    .filter((item) => item.use && isSlider(item))
    .map((item): ItemMapping => (view.assumed.has(item.id) ? { ...item, range: item.range ?? [0, 100] } : item));
  const hasTimes = mapping.columns.rt !== undefined || mapping.items.some(({ use, columns }) => use && columns?.rt);
  const sheets = [
    { value: "", label: "The first with data" },
    ...view.sheetNames.map((name) => ({ value: name, label: name })),
  ];
  return (
    <Section title="How to read it">
      <div className="ui-columns data-fields">
        {view.sheetNames.length > 1 && (
          <Select
            label="Sheet"
            options={sheets}
            value={mapping.sheet ?? ""}
            onChange={(sheet) => proposeAgain({ sheet: sheet || undefined })}
          />
        )}
        <Select
          label="Each row is"
          options={LAYOUTS}
          value={mapping.layout}
          onChange={(layout) => proposeAgain({ layout, sheet: mapping.sheet })}
        />
        <ColumnSelect
          label="Participant"
          none="By row, or by file"
          names={names}
          value={mapping.participant ?? undefined}
          onChange={(participant) =>
            remap({
              participant: participant ?? null,
              items: mapping.items.map((item) =>
                item.columns && item.id === participant ? { ...item, use: false } : item,
              ),
            })
          }
        />
        {sliders.length > 0 && (
          <RangeFields
            label="Sliders"
            value={commonRange(sliders)}
            onChange={(range) => changeItems((item) => item.use && isSlider(item), { range })}
          />
        )}
        <CodesField label="Codes for no answer" value={mapping.missing} onChange={(missing) => remap({ missing })} />
        {hasTimes && (
          <>
            <Select
              label="Unit of time"
              options={UNITS}
              value={mapping.timeUnit ?? ""}
              onChange={(unit) => remap({ timeUnit: unit || null })}
            />
            <CodesField
              label="Codes for no time"
              value={mapping.missingTimes}
              onChange={(missingTimes) => remap({ missingTimes })}
            />
          </>
        )}
        <Select
          label="Decimal mark"
          options={DECIMALS}
          value={mapping.decimal ?? ""}
          onChange={(mark) => remap({ decimal: mark || undefined })}
        />
      </div>
      {mapping.layout === "long" && (
        <Disclosure title="Which column holds what" defaultOpen={view.questions.some(({ topic }) => topic === "items")}>
          <FieldColumnSelects
            fields={LONG_FIELDS}
            names={names}
            value={mapping.columns}
            onChange={(columns) => remap({ columns, items: [] })}
          />
        </Disclosure>
      )}
    </Section>
  );
}

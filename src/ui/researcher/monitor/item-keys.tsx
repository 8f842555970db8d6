// Whether each item runs with its scale, and turning the key of one that does not.

import { useLiveQuery } from "dexie-react-hooks";
import type { ReactNode } from "react";
import { decimal } from "../../../charts/format.ts";
import { isSlider } from "../../../exchange/mapping.ts";
import { correctKey, readCorrectedKeys } from "../../../store/exclusions.ts";
import type { TableItem } from "../../../study/response-table.ts";
import { counted, listed } from "../../../study/words.ts";
import {
  Badge,
  Button,
  type Column,
  DataTable,
  Disclosure,
  ErrorNotice,
  filledColumns,
  Notice,
  Section,
  useAction,
} from "../../controls/index.ts";
import type { KeyCheck } from "./roster.ts";

interface KeysProps {
  studyId: string;
  keys: KeyCheck[];
}

/** Turning a key twice leaves no correction behind. */
async function turnKeys(studyId: string, items: TableItem[]): Promise<void> {
  const corrected = await readCorrectedKeys(studyId);
  await Promise.all(
    items.map(({ id, reverse }) => correctKey(studyId, id, corrected.get(id) === reverse ? undefined : !reverse)),
  );
}

export function KeyWarnings({ studyId, keys }: KeysProps): ReactNode {
  const suspects = keys.filter((key) => key.suspect);
  const sliders = suspects.map(({ item }) => item).filter(isSlider);
  const turn = useAction(() => turnKeys(studyId, sliders));
  if (suspects.length === 0) return null;
  const isOne = suspects.length === 1;
  const named = suspects.map(({ item, correlation }) => `${item.id} (r = ${decimal(correlation)})`);
  const action = sliders.length > 0 && (
    <Button isPending={turn.isPending} onPress={() => turn.run()}>
      {sliders.length === 1 ? `Turn the key of ${sliders[0].id}` : `Turn these ${sliders.length} keys`}
    </Button>
  );
  return (
    <>
      <Notice
        tone="caution"
        title={`${counted(suspects.length, "item is", "items are")} probably mis-keyed.`}
        actions={action}
      >
        {listed(named)} {isOne ? "runs against the rest of its scale" : "run against the rest of their scale"}. Read the
        wording before you decide.
        {isOne && suspects[0].item.label && ` It is: “${suspects[0].item.label}”`}
        {sliders.length < suspects.length && " For a right-or-wrong item, check which option is marked as right."}
      </Notice>
      <ErrorNotice error={turn.error} />
    </>
  );
}

export function ItemKeys({ studyId, keys }: KeysProps): ReactNode {
  const corrected = useLiveQuery(() => readCorrectedKeys(studyId), [studyId]);
  const turn = useAction((item: TableItem) => turnKeys(studyId, [item]));
  if (keys.length === 0) return null;
  const suspects = keys.filter((key) => key.suspect).length;
  const columns: Column<KeyCheck>[] = [
    { header: "Item", width: 8, value: ({ item }) => item.id },
    { header: "Wording", width: 18, value: ({ item }) => item.label },
    { header: "Scale", width: 8, value: ({ item }) => item.scale },
    { header: "Correlation with the rest", width: 8, digits: 2, value: (key) => key.correlation },
    { header: "People", width: 5.5, numeric: true, value: (key) => key.people },
    {
      header: "Key",
      width: 13,
      cell: ({ item, suspect }) => (
        <>
          {isSlider(item) && (item.reverse ? "Reversed " : "Forward ")}
          {suspect ? (
            <Badge tone="caution">Suspect</Badge>
          ) : (
            corrected?.has(item.id) && <Badge tone="info">Corrected</Badge>
          )}
        </>
      ),
    },
    {
      header: "Correct it",
      width: 6,
      cell: ({ item }) =>
        isSlider(item) && (
          <Button small variant="quiet" aria-label={`Turn ${item.id}`} onPress={() => turn.run(item)}>
            Turn
          </Button>
        ),
    },
  ];
  const finding =
    suspects === 0
      ? "No item runs against its scale."
      : `${counted(suspects, "item runs", "items run")} against the scale.`;
  const turned = corrected?.size ? ` You have turned ${listed([...corrected.keys()])}.` : "";
  return (
    <Section title="Item keys" lead={finding + turned}>
      <Disclosure title="Each item's correlation with its scale">
        <p className="ui-muted">
          A key turned here holds for past and future answers alike, in fits, exports and the report. The study itself
          need not change.
        </p>
        <ErrorNotice error={turn.error} />
        <DataTable
          label="Item keys"
          rows={keys}
          columns={filledColumns(columns, keys)}
          initialSort={{ header: "Correlation with the rest" }}
        />
      </Disclosure>
    </Section>
  );
}

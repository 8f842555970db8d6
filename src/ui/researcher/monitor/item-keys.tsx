// Whether each item runs with its scale, and correcting the key of one that does not.
import { type ReactNode, useState } from "react";
import { decimal } from "../../../charts/format.ts";
import { isSlider } from "../../../exchange/mapping.ts";
import { correctKey } from "../../../store/corrected-keys.ts";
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
import { ChoiceKeyDialog } from "./choice-key-dialog.tsx";
import type { KeyCheck } from "./roster.ts";

interface KeysProps {
  studyId: string;
  keys: KeyCheck[];
}

interface Correcting {
  /** Turns sliders at once, and asks for the right option of a choice item. */
  correct: (keys: KeyCheck[]) => void;
  /** Its dialog and its error. */
  view: ReactNode;
}

function useCorrecting(studyId: string): Correcting {
  const [asked, setAsked] = useState<KeyCheck>();
  // Turning a key twice leaves no correction behind.
  const turn = useAction((keys: KeyCheck[]) =>
    Promise.all(
      keys.map(({ item, isCorrected }) => correctKey(studyId, item.id, isCorrected ? undefined : !item.reverse)),
    ),
  );
  const view = (
    <>
      <ErrorNotice error={turn.error} />
      {asked?.choice && (
        <ChoiceKeyDialog
          studyId={studyId}
          item={asked.item}
          choice={asked.choice}
          onClose={() => setAsked(undefined)}
        />
      )}
    </>
  );
  return { correct: (keys) => (keys[0].choice ? setAsked(keys[0]) : turn.run(keys)), view };
}

export function KeyWarnings({ studyId, keys }: KeysProps): ReactNode {
  const { correct, view } = useCorrecting(studyId);
  const suspects = keys.filter((key) => key.suspect);
  if (suspects.length === 0) return null;
  const sliders = suspects.filter(({ item }) => isSlider(item));
  const choice = suspects.find((key) => key.choice);
  const isOne = suspects.length === 1;
  const named = suspects.map(({ item, correlation }) => `${item.id} (r = ${decimal(correlation)})`);
  const actions = (sliders.length > 0 || choice) && (
    <>
      {sliders.length > 0 && (
        <Button onPress={() => correct(sliders)}>
          {sliders.length === 1 ? `Turn the key of ${sliders[0].item.id}` : `Turn these ${sliders.length} keys`}
        </Button>
      )}
      {choice && <Button onPress={() => correct([choice])}>Correct the key of {choice.item.id}</Button>}
    </>
  );
  return (
    <>
      <Notice
        tone="caution"
        title={`${counted(suspects.length, "item is", "items are")} probably mis-keyed.`}
        actions={actions}
      >
        {listed(named)} {isOne ? "runs against the rest of its scale" : "run against the rest of their scale"}. Read the
        wording before you decide.
        {isOne && suspects[0].item.label && ` It is: “${suspects[0].item.label}”`}
        {suspects.some(({ item, choice }) => !isSlider(item) && !choice) &&
          " An imported right-or-wrong item has to be corrected in its file."}
      </Notice>
      {view}
    </>
  );
}

function keyInWords({ item, choice }: KeyCheck): string {
  if (isSlider(item)) return item.reverse ? "Reversed" : "Forward";
  const right = choice?.options.filter(({ value }) => choice.right.includes(value)) ?? [];
  return right.map(({ label }) => label).join(", ");
}

function KeyCell(key: KeyCheck): ReactNode {
  return (
    <>
      {key.suspect && <Badge tone="caution">Suspect</Badge>}
      {!key.suspect && key.isCorrected && <Badge tone="info">Corrected</Badge>} {keyInWords(key)}
    </>
  );
}

function findingOn(keys: KeyCheck[]): string {
  const suspects = keys.filter((key) => key.suspect).length;
  if (suspects > 0) return `${counted(suspects, "item runs", "items run")} against the scale.`;
  return keys.some((key) => key.people > 0)
    ? "No item runs against its scale."
    : "There are too few answers yet to tell whether an item runs against its scale.";
}

export function ItemKeys({ studyId, keys }: KeysProps): ReactNode {
  const { correct, view } = useCorrecting(studyId);
  if (keys.length === 0) return null;
  function button(key: KeyCheck): ReactNode {
    const verb = key.choice ? "Change" : isSlider(key.item) && "Turn";
    return (
      verb && (
        <Button small variant="quiet" aria-label={`${verb} ${key.item.id}`} onPress={() => correct([key])}>
          {verb}
        </Button>
      )
    );
  }
  const columns: Column<KeyCheck>[] = [
    { header: "Item", width: 8, value: ({ item }) => item.id },
    { header: "Wording", width: 18, value: ({ item }) => item.label },
    { header: "Scale", width: 8, value: ({ item }) => item.scale },
    { header: "Correlation with the rest", width: 8, digits: 2, value: (key) => key.correlation },
    { header: "People", width: 5.5, digits: 0, value: (key) => key.people },
    { header: "Key", width: 13, cell: KeyCell },
    { header: "Correct it", width: 6, cell: button },
  ];
  const corrected = keys.filter((key) => key.isCorrected).map(({ item }) => item.id);
  const corrections = corrected.length > 0 ? ` You have corrected ${listed(corrected)}.` : "";
  return (
    <Section title="Item keys" lead={findingOn(keys) + corrections}>
      <Disclosure title="Each item's key, and its correlation with its scale">
        <p className="ui-muted">
          A key corrected here holds for past and future answers alike, in fits, exports and the report. The study
          itself need not change.
        </p>
        {view}
        <DataTable
          label="Item keys"
          rows={keys}
          columns={filledColumns(columns, keys)}
          rowKey={({ item }) => item.id}
          initialSort={{ header: "Correlation with the rest" }}
        />
      </Disclosure>
    </Section>
  );
}

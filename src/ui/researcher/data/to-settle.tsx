// What stands between a file and its import, each with the ways to settle it.

import type { ReactNode } from "react";
import { isSlider, type Mapping } from "../../../exchange/mapping.ts";
import { type Fault, quoted, someOfEachKind } from "../../../exchange/read/faults.ts";
import { pooled } from "../../../exchange/read/ranges.ts";
import type { Question } from "../../../exchange/read/read-table.ts";
import { counted } from "../../../study/words.ts";
import { Button, Checkbox, type Column, DataTable, Disclosure, Notice } from "../../controls/index.ts";
import type { ReadingControl } from "./use-reading.ts";

interface Props {
  reading: ReadingControl;
}

const USUAL_RANGES: [number, number][] = [
  [0, 1],
  [1, 5],
  [1, 7],
  [0, 10],
  [0, 100],
  [1, 101],
  [-50, 50],
  [-100, 100],
];

const FAULT_COLUMNS: Column<Fault>[] = [
  { header: "Where", cell: ({ place }) => place, width: 9 },
  { header: "Column", value: ({ column }) => column, width: 9 },
  { header: "What is wrong", value: ({ message }) => message, width: 26 },
];

function Answers({ reading, topic }: Props & Pick<Question, "topic">): ReactNode {
  const { view, choices, remap, changeItems } = reading;
  if (topic === "time-unit") {
    return (["s", "ms"] as const).map((timeUnit) => (
      <Button key={timeUnit} small onPress={() => remap({ timeUnit })}>
        {timeUnit === "s" ? "Seconds" : "Milliseconds"}
      </Button>
    ));
  }
  const isOpen = (item: Mapping["items"][number]): boolean => item.use && isSlider(item) && item.range === null;
  const { low, high } = pooled(choices.mapping.items.filter(isOpen).flatMap(({ id }) => view.extents.get(id) ?? []));
  const fitting = USUAL_RANGES.filter(([min, max]) => min <= low && high <= max && high - low > (max - min) / 2);
  return fitting.map((range) => (
    <Button key={String(range)} small onPress={() => changeItems(isOpen, { range })}>
      They run from {range.join(" to ")}
    </Button>
  ));
}

function FaultList({ reading: { view, choices, remap } }: Props): ReactNode {
  const { examples, counts, total } = view.faults;
  const { settle, missing } = choices.mapping;
  const way = (name: keyof Mapping["settle"], label: string, isOffered: boolean): ReactNode =>
    (isOffered || settle[name]) && (
      <Checkbox
        label={label}
        value={settle[name] ?? false}
        onChange={(value) => remap({ settle: { ...settle, [name]: value } })}
      />
    );
  if (total === 0 && !Object.values(settle).includes(true)) return null;
  const first = someOfEachKind(view.faults, 4);
  const codes = [...new Set(examples.flatMap(({ code }) => code ?? []))].slice(0, 3);
  return (
    <>
      {total > 0 && (
        <>
          <Notice
            tone={settle.leaveOut ? "plain" : "caution"}
            title={`The file has ${counted(total, "fault")}.`}
            actions={codes.map((code) => (
              <Button key={code} small onPress={() => remap({ missing: [...missing, code] })}>
                {quoted(code)} means no answer
              </Button>
            ))}
          >
            {counts.ambiguous && "Choose the decimal mark below. "}
            Settle {total === 1 ? "it" : "them"} here, or correct the file and choose it again.
          </Notice>
          <DataTable label="Faults" rows={first} columns={FAULT_COLUMNS} />
          {total > first.length && (
            <Disclosure title={total > examples.length ? `The first ${examples.length}` : `All ${total}`}>
              <DataTable label="More faults" rows={examples} columns={FAULT_COLUMNS} />
            </Disclosure>
          )}
        </>
      )}
      <div>
        {way("swapBounds", "Swap each lower bound that is above its upper", Boolean(counts.swapped))}
        {way(
          "numberRepeats",
          "Keep repeated answers as later attempts; models read the first",
          Boolean(counts.repeated),
        )}
        {way("leaveOut", "Leave out the answers that have a fault", total > 0)}
      </div>
    </>
  );
}

function DeletedPeople({ reading: { view } }: Props): ReactNode {
  if (view.deleted === 0) return null;
  return <Notice>The answers of {counted(view.deleted, "participant")} deleted from this study are left out.</Notice>;
}

function SharedIds({ reading: { view, choices, choose }, stem }: Props & { stem: string }): ReactNode {
  const { known, conflicts, firstConflict, sharedParticipants, fresh } = view.overlap;
  if (sharedParticipants === 0 && choices.prefix === "") return null;
  const sentences = [
    known > 0 &&
      `The study already has ${fresh + conflicts === 0 ? "all" : counted(known, "answer")} of ${fresh + conflicts === 0 ? "these answers" : "this file"}, which will not be added again.`,
    firstConflict &&
      `For ${counted(conflicts, "answer")} it has another value, first for ${firstConflict.participant} and ${firstConflict.item}.`,
    known + conflicts === 0 &&
      sharedParticipants > 0 &&
      `The study already has ${counted(sharedParticipants, "participant")} with these ids, and takes them for the same people.`,
  ].filter(Boolean);
  const prefix = `${stem.slice(0, 20)}-`;
  return (
    <>
      {sentences.length > 0 && (
        <Notice tone={conflicts > 0 && !choices.keepStored ? "caution" : "info"}>{sentences.join(" ")}</Notice>
      )}
      {(conflicts > 0 || known === 0 || choices.prefix !== "") && (
        <div>
          <Checkbox
            label={`These are other people: put “${prefix}” before their ids`}
            value={choices.prefix !== ""}
            onChange={(isOn) => choose({ prefix: isOn ? prefix : "" })}
          />
          {conflicts > 0 && (
            <Checkbox
              label="Keep the study’s values, and add only the new answers"
              value={choices.keepStored}
              onChange={(keepStored) => choose({ keepStored })}
            />
          )}
        </div>
      )}
    </>
  );
}

export function ToSettle({ reading, stem }: Props & { stem: string }): ReactNode {
  return (
    <>
      {reading.view.questions.slice(0, 3).map(({ topic, message }) => (
        <Notice
          key={message}
          tone="caution"
          actions={(topic === "range" || topic === "time-unit") && <Answers {...{ reading, topic }} />}
        >
          {message} {topic !== "time-unit" && "Set it below, under “How to read it”."}
        </Notice>
      ))}
      <FaultList reading={reading} />
      <DeletedPeople reading={reading} />
      <SharedIds {...{ reading, stem }} />
    </>
  );
}

// Everyone who has taken part, to look through, to open and to exclude.

import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { counted } from "../../../study/words.ts";
import { dateAndTime } from "../../controls/dates.ts";
import { Badge, Button, type Column, DataTable, Section, Select, TextField } from "../../controls/index.ts";
import { DecisionDialog, type Proposal } from "./decision-dialog.tsx";
import { choosePeople, FILTER_LABELS, type Filter, type FlagsOf, flagNames } from "./people.ts";
import { type Roster, STATUS_LABELS } from "./roster.ts";
import { SessionDialog } from "./session-dialog.tsx";

interface ParticipantsProps {
  studyId: string;
  roster: Roster;
  flagsOf: FlagsOf;
  filter: Filter;
  onFilter: (filter: Filter) => void;
}

const FILTERS = (Object.keys(FILTER_LABELS) as Filter[]).map((value) => ({ value, label: FILTER_LABELS[value] }));

function columnsOf(roster: Roster, flagsOf: FlagsOf, open: (id: string) => void): Column<number>[] {
  const { ids, panelIds, statuses, startedAt, answerCounts, medianSeconds, excluded } = roster;
  const columns: (Column<number> | false)[] = [
    {
      header: "Participant",
      width: 9,
      value: (person) => ids[person],
      cell: (person) => (
        <button type="button" className="monitor-open" onClick={() => open(ids[person])}>
          {ids[person]}
        </button>
      ),
    },
    panelIds.some(Boolean) && { header: "Panel id", value: (person) => panelIds[person] },
    {
      header: "Status",
      width: 9,
      value: (person) => (excluded[person] ? "Excluded" : STATUS_LABELS[statuses[person]]),
      cell: (person) => (excluded[person] ? <Badge tone="fault">Excluded</Badge> : STATUS_LABELS[statuses[person]]),
    },
    {
      header: "Flags",
      width: 19,
      value: (person) => flagsOf.get(person)?.length,
      cell: (person) => <span className="monitor-flagged">{flagNames(flagsOf.get(person))}</span>,
    },
    { header: "Answers", width: 6, numeric: true, value: (person) => answerCounts[person] },
    medianSeconds.some(Number.isFinite) && {
      header: "Median seconds",
      width: 8.5,
      digits: 1,
      value: (person) => medianSeconds[person],
    },
    startedAt.some(Number.isFinite) && {
      header: "Started",
      width: 11,
      numeric: true,
      value: (person) => startedAt[person],
      cell: (person) => dateAndTime(startedAt[person]),
    },
  ];
  return columns.filter((column) => column !== false);
}

export function Participants({ studyId, roster, flagsOf, filter, onFilter }: ParticipantsProps): ReactNode {
  const [search, setSearch] = useState("");
  const [opened, setOpened] = useState<string>();
  const [proposal, setProposal] = useState<Proposal>();
  const wanted = useDeferredValue(search);
  const people = useMemo(() => choosePeople(roster, flagsOf, filter, wanted), [roster, flagsOf, filter, wanted]);
  const columns = useMemo(() => columnsOf(roster, flagsOf, setOpened), [roster, flagsOf]);
  const isNarrowed = filter !== "all" || wanted !== "";
  const openedPerson = opened === undefined ? -1 : roster.ids.indexOf(opened);
  function offer(excluded: boolean): ReactNode {
    const concerned = people.filter((person) => Boolean(roster.excluded[person]) !== excluded);
    const propose = (): void =>
      setProposal({
        excluded,
        ids: concerned.map((person) => roster.ids[person]),
        reason: excluded && filter !== "all" && filter !== "flagged" ? FILTER_LABELS[filter] : "",
        ownReasons:
          excluded && filter === "flagged" ? concerned.map((person) => flagNames(flagsOf.get(person))) : undefined,
      });
    return (
      concerned.length > 0 && (
        <Button onPress={propose}>
          {excluded
            ? `Exclude ${counted(concerned.length, "person", "people")}`
            : `Take ${counted(concerned.length, "person", "people")} back in`}
        </Button>
      )
    );
  }
  return (
    <div id="participants">
      <Section
        title="Participants"
        lead="Open one to see their answers, times and flags. Exclusions carry into fits, exports and the report, and can be undone."
      >
        <div className="ui-row monitor-filters">
          <Select label="Show" options={FILTERS} value={filter} onChange={onFilter} />
          <TextField label="Find an id" type="search" value={search} onChange={setSearch} />
          {isNarrowed && offer(true)}
          {isNarrowed && offer(false)}
        </div>
        <DataTable
          label="Participants"
          rows={people}
          columns={columns}
          rowKey={(person) => roster.ids[person]}
          initialSort={{ header: "Started", descending: true }}
          empty="Nobody matches."
        />
      </Section>
      {openedPerson >= 0 && (
        <SessionDialog
          {...{ studyId, roster }}
          person={openedPerson}
          flags={flagsOf.get(openedPerson) ?? []}
          onClose={() => setOpened(undefined)}
        />
      )}
      {proposal && <DecisionDialog studyId={studyId} proposal={proposal} onClose={() => setProposal(undefined)} />}
    </div>
  );
}

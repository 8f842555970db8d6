// How is the study going, and whose answers deserve a second look?
import { type ReactNode, useMemo, useState } from "react";
import { decimal } from "../../../charts/format.ts";
import { counted, listed } from "../../../study/words.ts";
import { EmptyState, ErrorNotice, Figures, LinkButton, Page, Waiting } from "../../controls/index.ts";
import { jobs as collectJobs } from "../collect/jobs.ts";
import { useTimedJob } from "../responses/jobs.ts";
import { DropOut } from "./drop-out.tsx";
import { FlagSummary } from "./flag-summary.tsx";
import { ItemKeys, KeyWarnings } from "./item-keys.tsx";
import { jobs } from "./jobs.ts";
import { Participants } from "./participants.tsx";
import { type Filter, flagsByPerson } from "./people.ts";
import type { Overview, Roster, Status } from "./roster.ts";
import { usePersonFit } from "./use-person-fit.ts";
import "./monitor.css";

/** Counting sessions is quick, so it shows a new answer well before a large study's flags are up to date. */
function useCounts(studyId: string, { statuses }: Roster): (status: Status) => number {
  const { result: turnout } = useTimedJob(collectJobs.turnout, studyId);
  return (status) =>
    turnout && status !== "imported"
      ? turnout[status]
      : statuses.reduce((sum, each) => sum + Number(each === status), 0);
}

function Summary({ studyId, overview }: { studyId: string; overview: Overview }): ReactNode {
  const { roster } = overview;
  const [filter, setFilter] = useState<Filter>("all");
  const personFit = usePersonFit(studyId, overview);
  const flags = useMemo(() => [...overview.flags, ...personFit.flags], [overview, personFit.flags]);
  const flagsOf = useMemo(() => flagsByPerson(flags), [flags]);
  const having = useCounts(studyId, roster);
  const [imported, finished, declined] = [having("imported"), having("finished"), having("declined")];
  const started = finished + declined + having("answering") + having("dropped");
  const excluded = roster.excluded.reduce((sum, mark) => sum + mark, 0);
  const origins = [
    started > 0 &&
      `${counted(started, "person has", "people have")} started, and ${counted(finished, "has", "have")} finished.`,
    imported > 0 && `${counted(imported, "participant was", "participants were")} imported.`,
  ];
  const cleaning = listed([
    flagsOf.size > 0 ? `${counted(flagsOf.size, "is", "are")} flagged` : "Nobody is flagged",
    excluded > 0 ? `${counted(excluded, "is", "are")} excluded` : "nobody is excluded",
  ]);
  const figures = [
    { label: "Started", count: started },
    { label: "Finished", count: finished },
    { label: "Still answering", count: having("answering") },
    { label: "Dropped out", count: having("dropped") },
    ...(declined > 0 ? [{ label: "Declined consent", count: declined }] : []),
  ].map(({ label, count }) => ({ label, value: decimal(count, 0) }));
  return (
    <Page title="Monitor" lead={[...origins, `${cleaning}.`].filter(Boolean).join(" ")}>
      {started > 0 && (
        <Figures figures={[...figures, { label: "Median minutes", value: decimal(overview.medianMinutes, 1) }]} />
      )}
      <KeyWarnings studyId={studyId} keys={overview.keys} />
      <div className="ui-columns monitor-pair">
        <DropOut overview={overview} />
        <FlagSummary {...{ overview, flags, personFit }} onShow={setFilter} />
      </div>
      <Participants {...{ studyId, roster, flagsOf, filter }} onFilter={setFilter} />
      <ItemKeys studyId={studyId} keys={overview.keys} />
    </Page>
  );
}

export default function MonitorPage({ studyId }: { studyId: string }): ReactNode {
  const { result: overview, error } = useTimedJob(jobs.overview, studyId);
  if (overview && overview.roster.ids.length > 0 && !error) return <Summary {...{ studyId, overview }} />;
  const actions = (
    <>
      <LinkButton variant="primary" href={`#/study/${studyId}/collect`}>
        Invite participants
      </LinkButton>
      <LinkButton href={`#/study/${studyId}/data`}>Import answers</LinkButton>
    </>
  );
  return (
    <Page title="Monitor">
      <ErrorNotice error={error} />
      {!error && !overview && <Waiting label="Reading the answers" />}
      {!error && overview && (
        <EmptyState title="Nobody has started yet" actions={actions}>
          As answers arrive, this page shows who has finished, where people leave, and whose answers deserve a second
          look.
        </EmptyState>
      )}
    </Page>
  );
}

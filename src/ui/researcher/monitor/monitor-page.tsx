// How is the study going, and whose answers deserve a second look?
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { decimal } from "../../../charts/format.ts";
import { counted, listed } from "../../../study/words.ts";
import { EmptyState, ErrorNotice, Figures, LinkButton, Page, Waiting } from "../../controls/index.ts";
import { useJob } from "../responses/jobs.ts";
import { DropOut } from "./drop-out.tsx";
import { FlagSummary } from "./flag-summary.tsx";
import { ItemKeys, KeyWarnings } from "./item-keys.tsx";
import { jobs } from "./jobs.ts";
import { Participants } from "./participants.tsx";
import { type Filter, flagsByPerson } from "./people.ts";
import type { Overview, Status } from "./roster.ts";
import { usePersonFit } from "./use-person-fit.ts";
import "./monitor.css";

const MINUTE_MS = 60_000;

/** Runs anew each minute too, since silence turns somebody who is answering into a drop-out. */
function useOverview(studyId: string): { overview?: Overview; error?: unknown } {
  const [minute, setMinute] = useState(0);
  const [latest, setLatest] = useState<Overview>();
  const { result, error } = useJob(jobs.overview, studyId, minute);
  if (result && result !== latest) setLatest(result);
  const isAnyoneAnswering = latest?.roster.statuses.includes("answering");
  useEffect(() => {
    if (!isAnyoneAnswering) return undefined;
    const timer = setInterval(() => setMinute((count) => count + 1), MINUTE_MS);
    return () => clearInterval(timer);
  }, [isAnyoneAnswering]);
  return { overview: latest, error };
}

function Summary({ studyId, overview }: { studyId: string; overview: Overview }): ReactNode {
  const { roster } = overview;
  const [filter, setFilter] = useState<Filter>("all");
  const personFit = usePersonFit(studyId, overview);
  const flags = useMemo(() => [...overview.flags, ...personFit.flags], [overview, personFit.flags]);
  const flagsOf = useMemo(() => flagsByPerson(flags), [flags]);
  const having = (status: Status): number => roster.statuses.reduce((sum, each) => sum + Number(each === status), 0);
  const [imported, finished, declined] = [having("imported"), having("finished"), having("declined")];
  const started = roster.ids.length - imported;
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
  const { overview, error } = useOverview(studyId);
  if (overview && overview.roster.ids.length > 0 && !error) return <Summary studyId={studyId} overview={overview} />;
  const actions = (
    <>
      <LinkButton variant="primary" href={`#/study/${studyId}/collect`}>
        Get the link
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

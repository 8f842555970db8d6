// How do participants reach this study, and is it open to them?
import { useLiveQuery } from "dexie-react-hooks";
import type { ReactNode } from "react";
import { decimal } from "../../../charts/format.ts";
import { db } from "../../../store/database.ts";
import { changeCollection } from "../../../store/publishing.ts";
import { readStudyRow, type StudyRow } from "../../../store/studies.ts";
import { readVersions } from "../../../store/versions.ts";
import type { Collection } from "../../../study/collection.ts";
import type { StudyVersion } from "../../../study/schema.ts";
import { counted, listed } from "../../../study/words.ts";
import {
  Button,
  EmptyState,
  ErrorNotice,
  Figures,
  LinkButton,
  Notice,
  NumberField,
  Page,
  Section,
  useAction,
  Waiting,
} from "../../controls/index.ts";
import { STATUS_LABELS, type Standing } from "../monitor/roster.ts";
import { useTimedJob } from "../responses/jobs.ts";
import type { Turnout } from "./collect-jobs.ts";
import { HandInSection } from "./hand-in-section.tsx";
import { jobs } from "./jobs.ts";
import { KeepingSection, OnlyCopyNotice } from "./keeping-section.tsx";
import { FirstPublication, UnpublishedChanges } from "./publish.tsx";
import { SessionsSection } from "./sessions-section.tsx";
import { ShareLink } from "./share-link.tsx";
import { appAddresses, type ServerLink, useAccount, useServerLink } from "./use-server.ts";

interface CollectProps {
  row: StudyRow;
  versions: StudyVersion[];
  link: ServerLink;
}

const STANDINGS: Standing[] = ["finished", "answering", "dropped", "declined"];

const mayChange = (link: ServerLink): boolean => link.isSignedIn || link.phase === "no-server";

function LinkNotice({ row, link }: Omit<CollectProps, "versions">): ReactNode {
  if (link.phase === "no-server") return <OnlyCopyNotice studyId={row.studyId} />;
  if (link.phase === "offline") {
    return (
      <Notice tone="caution" title="The server is out of reach.">
        New answers appear as soon as it is back.
      </Notice>
    );
  }
  if (link.isSignedIn) return null;
  return (
    <>
      <Notice
        title="You are not signed in."
        actions={
          <LinkButton variant="primary" href="#/sign-in">
            Sign in
          </LinkButton>
        }
      >
        Publishing, and answers from other devices, need the researcher's sign-in.
      </Notice>
      {link.phase === "signed-out" && !row.builtIn && <OnlyCopyNotice studyId={row.studyId} />}
    </>
  );
}

function stateInWords({ state, cap }: Collection, version: number, turnout?: Turnout): string {
  if (state === "paused")
    return "The study is paused. Newcomers are asked to come back later; those who have begun can finish.";
  if (state === "closed") return "The study is closed to newcomers. Those who have begun can finish.";
  const isFull = cap !== null && turnout && turnout.finished + turnout.answering >= cap;
  if (isFull) return `The study is full: it has reached its cap of ${counted(cap, "participant")}.`;
  return `Version ${version} is open to participants${cap === null ? "" : `, up to ${decimal(cap, 0)}`}.`;
}

function TurnoutFigures({ turnout }: { turnout?: Turnout }): ReactNode {
  const figures = STANDINGS.map((standing) => ({
    label: STATUS_LABELS[standing],
    value: decimal(turnout?.[standing] ?? Number.NaN, 0),
  }));
  const conditions = turnout?.conditions.map(([name, count]) => `${name} ${decimal(count, 0)}`) ?? [];
  return (
    <>
      <Figures figures={figures} />
      {conditions.length > 0 && <p className="ui-muted">Finished in each condition: {listed(conditions, 12)}.</p>}
    </>
  );
}

function Published({ row, versions, link }: CollectProps): ReactNode {
  const { studyId } = row;
  const latest = versions[versions.length - 1];
  const isServed = link.phase !== "no-server";
  const stored = useLiveQuery(() => db.collections.get(studyId), [studyId]);
  const collection: Collection = stored ?? { studyId, state: "open", cap: null };
  const { result: turnout, error } = useTimedJob(jobs.turnout, studyId);
  const addresses = appAddresses(useAccount(link));
  const change = useAction((changes: Partial<Collection>) => changeCollection(studyId, changes));
  const stateButton = (state: Collection["state"], label: string): ReactNode =>
    collection.state !== state && (
      <Button variant={state === "open" ? "primary" : "plain"} onPress={() => change.run({ state })}>
        {label}
      </Button>
    );
  const actions = mayChange(link) && (
    <>
      {stateButton("open", "Open")}
      {collection.state === "open" && stateButton("paused", "Pause")}
      {stateButton("closed", "Close")}
    </>
  );
  const hasSessions = turnout && STANDINGS.some((standing) => turnout[standing] > 0);
  return (
    <Page title="Collect" lead={stateInWords(collection, latest.version, turnout)} actions={actions}>
      <ErrorNotice error={change.error ?? error} />
      <LinkNotice {...{ row, link }} />
      {mayChange(link) && !row.builtIn && <UnpublishedChanges {...{ row, versions }} />}
      <ShareLink study={latest.study} {...{ addresses, isServed }} />
      <Section title="Turnout">
        <TurnoutFigures turnout={turnout} />
        <div className="collect-field">
          <NumberField
            label="Cap on participants"
            placeholder="No cap"
            description="Counts those who have finished or are answering. Half an hour without an answer frees a place."
            minValue={1}
            maxValue={1e9}
            step={1}
            isDisabled={!mayChange(link)}
            value={collection.cap ?? undefined}
            onChange={(cap) => change.run({ cap: cap ?? null })}
          />
        </div>
      </Section>
      {hasSessions && (
        <SessionsSection
          studyId={studyId}
          address={link.isSignedIn ? addresses[0] : undefined}
          hasPanel={versions.some(({ study }) => study.panel)}
        />
      )}
      {(isServed || !row.builtIn) && <HandInSection {...{ latest, isServed }} />}
      <KeepingSection {...{ row, link }} />
    </Page>
  );
}

export default function CollectPage({ studyId }: { studyId: string }): ReactNode {
  const row = useLiveQuery(() => readStudyRow(studyId), [studyId]);
  const stored = useLiveQuery(() => readVersions(studyId), [studyId]);
  const link = useServerLink();
  if (!row || !stored || !link) return <Waiting />;
  if (row.simulated) {
    return (
      <Page title="Collect">
        <EmptyState
          title="This study holds simulated participants"
          actions={<LinkButton href="#/">Go to your studies</LinkButton>}
        >
          It admits no real ones, so that the two never mix. To collect answers, duplicate it.
        </EmptyState>
      </Page>
    );
  }
  const versions = row.builtIn && stored.length === 0 ? [{ version: 1, study: row.study }] : stored;
  if (versions.length > 0) return <Published {...{ row, versions, link }} />;
  return (
    <Page title="Collect" lead="The study has not been published yet.">
      <LinkNotice {...{ row, link }} />
      <FirstPublication row={row} mayPublish={mayChange(link)} />
    </Page>
  );
}

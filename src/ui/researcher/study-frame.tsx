// What surrounds each of a study's pages: its title and its tabs.
import { useLiveQuery } from "dexie-react-hooks";
import type { ReactNode } from "react";
import { Redirect } from "wouter";
import { readStudyRow } from "../../store/studies.ts";
import { EmptyState, LinkButton, Page, Waiting } from "../controls/index.ts";
import { PageBoundary } from "./page-boundary.tsx";
import { STUDY_PAGES } from "./routes.ts";
import { StudyMarks } from "./studies/study-marks.tsx";
import { titleOf } from "./studies/title.ts";

function NoSuchStudy(): ReactNode {
  return (
    <Page title="Study not found">
      <EmptyState
        title="This browser holds no such study"
        actions={<LinkButton href="#/">Go to your studies</LinkButton>}
      >
        It may have been deleted, or made in another browser. If it is kept on a server, sign in to fetch it.
      </EmptyState>
    </Page>
  );
}

export function StudyFrame({ studyId, page }: { studyId: string; page?: string }): ReactNode {
  const row = useLiveQuery(async () => (await readStudyRow(studyId)) ?? null, [studyId]);
  if (row === undefined) return <Waiting />;
  if (row === null) return <NoSuchStudy />;
  const current = STUDY_PAGES.find(({ path }) => path === page);
  if (!current) return <Redirect replace to={`/study/${studyId}/${STUDY_PAGES[0].path}`} />;
  return (
    <>
      <div className="shell-study">
        <p>
          <span>{titleOf(row.study)}</span>
          <StudyMarks row={row} />
        </p>
        <nav aria-label="Study">
          {STUDY_PAGES.map(({ path, label }) => (
            <a key={path} href={`#/study/${studyId}/${path}`} aria-current={path === page ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
      </div>
      <PageBoundary key={page}>
        <current.Page studyId={studyId} />
      </PageBoundary>
    </>
  );
}

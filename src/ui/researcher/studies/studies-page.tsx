// The home page: the researcher's studies, and a newcomer's way in.
import { useLiveQuery } from "dexie-react-hooks";
import { type ReactNode, useState } from "react";
import {
  Button,
  Disclosure,
  ErrorNotice,
  FileButton,
  LinkButton,
  Page,
  Section,
  useAction,
  Waiting,
} from "../../controls/index.ts";
import { readListings } from "./listing.ts";
import { NewStudyDialog } from "./new-study-dialog.tsx";
import { importStudy } from "./study-actions.ts";
import { StudyList } from "./study-list.tsx";
import { Welcome } from "./welcome.tsx";
import "./studies.css";

const PROMISE =
  "Leeway lets people say how far an answer varies, and turns those ranges into measurements while your study is still running.";

export default function StudiesPage(): ReactNode {
  const listings = useLiveQuery(readListings);
  const [isCreating, setCreating] = useState(false);
  const opening = useAction(importStudy);
  if (!listings) return <Waiting />;
  const isNewcomer = listings.every(({ row }) => row.builtIn || row.simulated);
  const [current, archived] = [false, true].map((wanted) =>
    listings.filter(({ row }) => Boolean(row.archived) === wanted),
  );
  const welcome = <Welcome hasAnswered={listings.some(({ row }) => row.studyId === "example")} />;
  const actions = (
    <>
      <Button variant={isNewcomer ? "plain" : "primary"} onPress={() => setCreating(true)}>
        New study
      </Button>
      <FileButton accept={[".json"]} onFile={opening.run} isPending={opening.isPending}>
        Open a study file
      </FileButton>
      <LinkButton href="#/import">Import data or a backup</LinkButton>
    </>
  );
  const studies = (
    <>
      <ErrorNotice error={opening.error} />
      {current.length > 0 && <StudyList listings={current} />}
      {archived.length > 0 && (
        <Disclosure title={`Archive (${archived.length})`}>
          <StudyList listings={archived} />
        </Disclosure>
      )}
      {isCreating && <NewStudyDialog onClose={() => setCreating(false)} />}
    </>
  );
  return isNewcomer ? (
    <Page title="Ask for a range, not just a point" lead={PROMISE}>
      {welcome}
      <Section
        title="Your studies"
        actions={actions}
        lead="Build one from your list of items, or bring answers that you have collected elsewhere."
      >
        {studies}
      </Section>
    </Page>
  ) : (
    <Page title="Your studies" actions={actions}>
      {studies}
      <Section title="Try it out">{welcome}</Section>
    </Page>
  );
}

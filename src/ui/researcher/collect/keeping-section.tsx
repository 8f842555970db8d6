// Where a study's data are kept, and how to secure, move or delete them.
import { useLiveQuery } from "dexie-react-hooks";
import { type ReactNode, useEffect, useState } from "react";
import type { StudyRow } from "../../../store/studies.ts";
import { countUnsent } from "../../../store/sync/account.ts";
import { counted } from "../../../study/words.ts";
import { Notice, Section } from "../../controls/index.ts";
import { BackupButton } from "../data/backup-button.tsx";
import { askToPersist } from "./persistence.ts";
import type { ServerLink } from "./use-server.ts";

export function SyncProblems({ problems }: Pick<ServerLink, "problems">): ReactNode {
  return problems.slice(-5).map(({ studyId, message }) => (
    <Notice key={studyId + message} tone="fault">
      {message}
    </Notice>
  ));
}

function OnServer({ studyId, link }: { studyId: string; link: ServerLink }): ReactNode {
  const unsent = useLiveQuery(async () => countUnsent(studyId), [studyId]);
  if (unsent === undefined) return null;
  return (
    <>
      <p>
        {unsent === 0
          ? "The server has everything that this browser holds of the study."
          : `${counted(unsent, "session or change is", "sessions or changes are")} still on the way from this browser to the server.`}{" "}
        To back up the whole server, run <code className="command">npx leeway backup FILE</code> in its folder.
      </p>
      <SyncProblems problems={link.problems.filter((problem) => [studyId, ""].includes(problem.studyId))} />
    </>
  );
}

/** For a researcher whose only copy is in this browser. */
export function OnlyCopyNotice({ studyId }: { studyId: string }): ReactNode {
  const [isPersistent, setPersistent] = useState(false);
  useEffect(() => void askToPersist().then(setPersistent), []);
  const backUp = <BackupButton studyId={studyId} />;
  return (
    <Notice tone={isPersistent ? "plain" : "caution"} title="This browser holds the only copy." actions={backUp}>
      {isPersistent
        ? "It has promised to keep the data, but clearing site data would still erase them."
        : "It may erase the data when space runs low, and Safari does after seven days without a visit."}
    </Notice>
  );
}

export function KeepingSection({ row, link }: { row: StudyRow; link: ServerLink }): ReactNode {
  const { studyId } = row;
  return (
    <Section title="Where the data are">
      {link.isSignedIn && <OnServer {...{ studyId, link }} />}
      {link.phase === "no-server" && (
        <p>
          In this browser. To move the study onto a server, back it up, start a server with <code>leeway serve</code>,
          sign in there, and import the backup under Studies.
        </p>
      )}
      {!link.isSignedIn && link.phase !== "no-server" && (
        <p>
          Answers given through this server are kept on it. Once you <a href="#/sign-in">sign in</a>, they appear here,
          and all that you have made in this browser moves onto the server.
        </p>
      )}
    </Section>
  );
}

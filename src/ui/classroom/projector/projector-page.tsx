// Opens what a projector's address names: `<code>`, `<code>/<one-time key>`, or `simulated/<ready lesson>`.
import { type ReactNode, useEffect, useState } from "react";
import { api, hasServer } from "../../../store/api.ts";
import { EmptyState, LinkButton, Page, Waiting } from "../../controls/index.ts";
import { lessonPath } from "../follow.ts";
import { keep, recall } from "../kept.ts";
import { Presenter } from "./presenter.tsx";
import { findRehearsal, SIMULATED } from "./rehearsal.ts";
import { type Room, useRoom } from "./room.ts";
import { ServerRoom } from "./server-room.ts";
import { SimulatedRoom } from "./simulated-room.ts";
import "./projector.css";

const NEW_ADDRESS = "On the instructor’s computer, open the lesson under Teach and choose “Use another computer”.";

function Trouble({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <main className="projector-trouble">
      <Page title="Projector" narrow>
        <EmptyState title={title} actions={<LinkButton href="#/teach">Go to Teach</LinkButton>}>
          {children}
        </EmptyState>
      </Page>
    </main>
  );
}

function OpenRoom({ create, exit }: { create(): Room; exit?: string }): ReactNode {
  const { room, board, isLost, refused } = useRoom(create);
  if (refused) {
    const advice = refused.refusal === "sign-in" ? NEW_ADDRESS : "It may have been deleted.";
    return <Trouble title={refused.message}>{advice}</Trouble>;
  }
  if (board) return <Presenter {...{ room, board, isLost, exit }} />;
  return (
    <main className="projector-trouble">
      <Waiting label={isLost ? "The server cannot be reached. Trying again" : "Opening the lesson"} />
    </main>
  );
}

/** The key works once, so a hall that sees it typed gains nothing. The token stays in this tab, out of the address. */
function Pairing({ code, oneTimeKey }: { code: string; oneTimeKey: string }): ReactNode {
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    api<{ token: string }>("POST", `${lessonPath(code)}/projector`, { body: { key: oneTimeKey } }).then(
      ({ token }) => {
        keep("sessionStorage", `projector-${code}`, token);
        location.replace(`#/projector/${code}`);
      },
      (error) => setProblem(error.message),
    );
  }, [code, oneTimeKey]);
  return problem && <Trouble title={problem}>{NEW_ADDRESS}</Trouble>;
}

export default function ProjectorPage({ code, detail }: { code: string; detail?: string }): ReactNode {
  const rehearsal = code === SIMULATED ? findRehearsal(detail) : undefined;
  if (rehearsal) return <OpenRoom create={() => new SimulatedRoom(rehearsal.course)} exit={rehearsal.exit} />;
  if (!hasServer() || !/^\d+$/.test(code)) {
    return (
      <Trouble title="No lesson is at this address">Start one under Teach, with phones or a simulated class.</Trouble>
    );
  }
  if (detail) return <Pairing code={code} oneTimeKey={detail} />;
  const token = recall<string>("sessionStorage", `projector-${code}`);
  return <OpenRoom create={() => new ServerRoom(code, token)} exit={token ? undefined : `#/teach/${code}`} />;
}

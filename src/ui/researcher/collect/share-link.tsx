// The participants' link, as text and as a QR code.

import { type ReactNode, useState } from "react";
import { EXAMPLE_IDS } from "../../../study/examples/index.ts";
import { isLoopback } from "../../../study/feed.ts";
import type { Panel, Study } from "../../../study/schema.ts";
import { Button, download, LinkButton, Select } from "../../controls/index.ts";
import { HostCommand } from "../../host-command.tsx";
import { CopyField } from "./copy-field.tsx";
import { QrCode, qrSvg } from "./qr-code.tsx";

/** What each panel replaces with the person's id. */
function panelLink(
  address: string,
  studyId: string,
  { kind, idParameter }: Panel,
): { value: string; description: string } {
  const name = idParameter ?? (kind === "prolific" ? "PROLIFIC_PID" : "id");
  const [query, description] = {
    prolific: [
      `${name}={{%PROLIFIC_PID%}}&STUDY_ID={{%STUDY_ID%}}&SESSION_ID={{%SESSION_ID%}}`,
      "Paste it into Prolific as it is.",
    ],
    sona: [`${name}=%SURVEY_CODE%`, "Paste it into SONA as it is."],
    other: [`${name}=ID`, "Replace ID with your panel's placeholder for the person's id."],
  }[kind];
  return { value: `${address}?${query}#/take/${studyId}`, description };
}

/** Says so where the link does not bring other devices' answers here. */
function reachOf(address: string, studyId: string, isServed: boolean): ReactNode {
  if (!isServed) {
    return EXAMPLE_IDS.includes(studyId)
      ? "Without a server, answers stay in the browser in which they are given."
      : "It works in this browser. For other devices, follow the three steps below.";
  }
  if (!isLoopback(new URL(address).hostname)) return undefined;
  return (
    <>
      It works on this computer only. To let phones in, restart with <HostCommand />
    </>
  );
}

export function ShareLink({
  study,
  addresses,
  isServed,
}: {
  study: Study;
  addresses: string[];
  isServed: boolean;
}): ReactNode {
  const [chosen, setChosen] = useState("");
  const address = addresses.includes(chosen) ? chosen : addresses[0];
  const link = `${address}#/take/${study.id}`;
  return (
    <div className="ui-card collect-share">
      <div className="ui-stack">
        <CopyField label="Link for participants" value={link} description={reachOf(address, study.id, isServed)} />
        {study.panel && <CopyField label="Link for your panel" {...panelLink(address, study.id, study.panel)} />}
        {addresses.length > 1 && (
          <Select
            label="Network address"
            description="This computer is on several networks. Choose the one that the phones are on."
            options={addresses.map((value) => ({ value, label: value }))}
            value={address}
            onChange={setChosen}
          />
        )}
        <div className="ui-row">
          <LinkButton href={`#/take/${study.id}`} target="_blank">
            Take part
          </LinkButton>
          <LinkButton href={`#/kiosk/${study.id}`}>Start a kiosk here</LinkButton>
          <Button onPress={() => download(`${study.id}-qr.svg`, qrSvg(link), "image/svg+xml")}>Save the QR code</Button>
        </div>
      </div>
      <QrCode address={link} className="collect-qr" />
    </div>
  );
}

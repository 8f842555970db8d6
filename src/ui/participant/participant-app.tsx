// The participant's side of Leeway: a study's link, a kiosk, or a preview.
import { lazy, type ReactNode, useSyncExternalStore } from "react";
import { readAddress } from "./address.ts";
import { readKioskLock } from "./kiosk-lock.ts";
import { openAddress, openedAhead } from "./opening.ts";
import { Runner } from "./runner.tsx";
import { SafetyNet } from "./safety-net.tsx";

const Kiosk = lazy(() => import("./kiosk.tsx"));
const Preview = lazy(() => import("./preview.tsx"));

function onAddressChange(notify: () => void): () => void {
  addEventListener("hashchange", notify);
  return () => removeEventListener("hashchange", notify);
}

/** The runner itself tidies the address without a hashchange, and that must not open the study again. */
let visits = 0;
addEventListener("hashchange", () => visits++);

function pageForAddress(): ReactNode {
  const { mode, studyId } = readAddress();
  const kioskStudy = readKioskLock()?.studyId ?? (mode === "kiosk" ? studyId : undefined);
  if (kioskStudy !== undefined) return <Kiosk studyId={kioskStudy} />;
  return mode === "preview" ? <Preview studyId={studyId} /> : <Runner open={openAddress} opened={openedAhead()} />;
}

export default function ParticipantApp(): ReactNode {
  const visit = useSyncExternalStore(onAddressChange, () => visits);
  return <SafetyNet key={visit}>{pageForAddress()}</SafetyNet>;
}

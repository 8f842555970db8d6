// The first script. It is tiny, so that all that the address needs is asked for at once, and nothing else is.
import type { ComponentType } from "react";
import { downloadAhead } from "../store/study-download.ts";
import { readAddress } from "./participant/address.ts";
import { isKioskLocked } from "./participant/kiosk-lock.ts";
import "./tokens.css";
import "./base.css";

type Part = () => Promise<{ default: ComponentType }>;

const participant: Part = () => import("./participant/participant-app.tsx");
const classroom: Part = () => import("./classroom/classroom-app.tsx");
const researcher: Part = () => import("./researcher/researcher-app.tsx");

function partForAddress(): Part {
  if (isKioskLocked() || /^#\/(take|kiosk|preview)\//.test(location.hash)) return participant;
  return /^#\/(join|projector)\b/.test(location.hash) ? classroom : researcher;
}

/** The study and its session are opened while the code that draws them is still on its way. */
async function openLinkAhead(): Promise<void> {
  if (isKioskLocked() || !location.hash.startsWith("#/take/")) return;
  const address = location.href;
  downloadAhead(readAddress().studyId);
  const { openAhead } = await import("./participant/opening.ts");
  if (location.href === address) await openAhead();
}

let shown: { part: Part; unmount?: () => void } | undefined;

async function show(opening?: Promise<void>): Promise<void> {
  const wanted: typeof shown = { part: partForAddress() };
  if (wanted.part === shown?.part) return;
  shown?.unmount?.();
  shown = wanted;
  try {
    const [{ mount }, part] = await Promise.all([import("./mount.tsx"), wanted.part(), opening]);
    if (shown === wanted) wanted.unmount = mount(part.default);
  } catch (error) {
    reportError(error);
    if (shown === wanted) offerReload();
  }
}

/** Not every browser asks again for a script that failed to arrive, short of a reload. */
function offerReload(): void {
  const notice = (document.getElementById("not-loaded") as HTMLTemplateElement).content.cloneNode(true);
  const root = document.getElementById("root") as HTMLElement;
  root.replaceChildren(notice);
  root.querySelector("button")?.addEventListener("click", () => location.reload());
}

// A kiosk's lock also closes the other tabs, and the pages that Back thaws.
for (const change of ["hashchange", "storage", "pageshow"]) addEventListener(change, () => show());
void show(openLinkAhead());

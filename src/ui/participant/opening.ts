// Gets a run ready to draw. For a participant's link that begins before React has arrived.
import { languagesOf } from "../../study/items.ts";
import { readAddress } from "./address.ts";
import { numberFormat, preferredLanguage } from "./language.ts";
import { openRun, type Refusal, type Run } from "./open-run.ts";
import { INTERFACE_LANGUAGES, loadWords } from "./words/index.ts";

export type Opener = () => Promise<Run | Refusal>;

export const openAddress: Opener = () => openRun(readAddress());

/** Never rejects. */
export async function prepare(open: Opener): Promise<Run | Refusal> {
  const outcome = await open().catch((error): Refusal => {
    reportError(error);
    return { refusal: "unavailable" };
  });
  const chosen = "recorder" in outcome ? outcome.recorder.store.getState().state?.language : undefined;
  const language = chosen ?? preferredLanguage(outcome.study ? languagesOf(outcome.study) : INTERFACE_LANGUAGES);
  const words = loadWords(language).catch(() => {});
  // A page's first number format costs a slow phone a tenth of a second, which is better spent while it waits.
  numberFormat(language);
  await words;
  return outcome;
}

let ahead: Run | Refusal | undefined;

export async function openAhead(): Promise<void> {
  let hasLeft = false;
  function forget(): void {
    [hasLeft, ahead] = [true, undefined];
  }
  addEventListener("hashchange", forget, { once: true });
  const outcome = await prepare(openAddress);
  if (!hasLeft) ahead = outcome;
}

/** What was opened ahead, as long as the page is at its first address. */
export const openedAhead = (): Run | Refusal | undefined => ahead;

// Once a study shows, loads the rest of what it can need. From then on neither a lost connection nor a newer
// version of the app on the server can interrupt it.
import { languagesOf } from "../../study/items.ts";
import type { Study } from "../../study/schema.ts";
import { afterPaint } from "./stopwatch.ts";
import { loadWords } from "./words/index.ts";

export async function keepForOffline(study: Study): Promise<void> {
  await new Promise<void>(afterPaint);
  await Promise.allSettled(languagesOf(study).map(loadWords));
  // Outside a secure context there is no service worker: the open page goes on, but a reload needs the network.
  if (import.meta.env.DEV || !("serviceWorker" in navigator)) return;
  try {
    await navigator.serviceWorker.register("service-worker.js");
    const { active } = await navigator.serviceWorker.ready;
    const loaded = performance.getEntriesByType("resource").map((entry) => entry.name);
    const entry = document.querySelector("script[type=module]")?.getAttribute("src");
    active?.postMessage({
      entry,
      files: loaded.filter((name) => name.startsWith(new URL("assets/", location.href).href)),
    });
  } catch {
    // A privacy setting forbids it, with the same result.
  }
}

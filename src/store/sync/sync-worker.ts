// Syncs off the page's thread. Of all the tabs' workers, the one that holds the lock does the work.
import { apiBase } from "../api.ts";
import { SYNC_LOCK } from "./status.ts";
import { Sync } from "./sync.ts";

addEventListener("message", ({ data: href }: MessageEvent<string>) => {
  apiBase.href = href;
  void navigator.locks.request(SYNC_LOCK, () => new Sync().run());
});

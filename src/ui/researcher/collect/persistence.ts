// Browsers evict a site's storage when space runs low, and Safari after seven idle days, unless it is persistent.
import { db, documents } from "../../../store/database.ts";
import { isSignedIn } from "../../../store/sync/account.ts";

/** Resolves to whether the browser has promised to keep the data. It cannot outside a secure context. */
export async function askToPersist(): Promise<boolean> {
  return (await navigator.storage?.persist()) ?? false;
}

/** Firefox asks the user, so this waits until the browser holds the only copy of something. */
export async function askToPersistIfNeeded(): Promise<void> {
  const rows = await Promise.all([db.sessions, documents("studies")].map((table) => table.limit(1).primaryKeys()));
  if (rows.flat().length > 0 && !(await isSignedIn())) await askToPersist();
}

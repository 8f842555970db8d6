// How this browser stands with the server.
import { useLiveQuery } from "dexie-react-hooks";
import { useEffect, useState } from "react";
import { hasServer } from "../../../store/api.ts";
import { isSignedIn, readAccount } from "../../../store/sync/account.ts";
import { readSyncStatus, type SyncStatus } from "../../../store/sync/status.ts";
import { type Account, isLoopback } from "../../../study/feed.ts";

export interface ServerLink extends Omit<SyncStatus, "phase"> {
  phase: SyncStatus["phase"] | "no-server" | "signed-out";
  isSignedIn: boolean;
}

async function readLink(): Promise<ServerLink> {
  if (!hasServer()) return { phase: "no-server", problems: [], isSignedIn: false };
  if (!(await isSignedIn())) return { phase: "signed-out", problems: [], isSignedIn: false };
  const status = (await readSyncStatus()) ?? { phase: "catching-up", problems: [] };
  return { ...status, isSignedIn: status.phase !== "expired" };
}

export function useServerLink(): ServerLink | undefined {
  return useLiveQuery(readLink);
}

/** Asks the server again whenever the link changes phase. */
export function useAccount({ phase }: ServerLink): Account | undefined {
  const [account, setAccount] = useState<Account>();
  useEffect(() => {
    if (phase !== "no-server") readAccount().then(setAccount, () => {});
  }, [phase]);
  return account;
}

export const thisAddress = (): string => location.origin + location.pathname;

/** Where other devices reach the app, the likeliest first. */
export function appAddresses(account?: Pick<Account, "addresses">): string[] {
  return isLoopback(location.hostname) && account?.addresses.length ? account.addresses : [thisAddress()];
}

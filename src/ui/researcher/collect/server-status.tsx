// The header's word on where the data are. It also keeps sync running.
import { type ReactNode, useEffect } from "react";
import { percent } from "../../../charts/format.ts";
import { hasServer } from "../../../store/api.ts";
import { keepInSync } from "../../../store/sync/account.ts";
import { askToPersistIfNeeded } from "./persistence.ts";
import { type ServerLink, useServerLink } from "./use-server.ts";
import "./server-status.css";

const WORDS: Record<ServerLink["phase"], string> = {
  "no-server": "Kept in this browser only",
  "signed-out": "Sign in",
  expired: "Sign in again",
  "catching-up": "Syncing",
  live: "Connected",
  offline: "Server out of reach",
};

export function ServerStatus(): ReactNode {
  const link = useServerLink();
  useEffect(() => (hasServer() ? keepInSync() : undefined), []);
  useEffect(() => void askToPersistIfNeeded(), []);
  if (!link) return null;
  const hasProblems = ["live", "catching-up"].includes(link.phase) && link.problems.length > 0;
  return (
    <a className="server-status" href="#/sign-in" data-phase={hasProblems ? "offline" : link.phase}>
      {hasProblems ? "Not all is synced" : WORDS[link.phase]}
      {link.phase === "catching-up" && link.progress !== undefined && ` ${percent(link.progress)}`}
    </a>
  );
}

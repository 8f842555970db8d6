import type { ReactNode } from "react";

/** What starts a server that other devices can reach. */
export function HostCommand(): ReactNode {
  return <code className="command">npm start -- --host 0.0.0.0</code>;
}

import type { ReactNode } from "react";

export default function ParticipantApp(): ReactNode {
  return <h1>Leeway</h1>;
}

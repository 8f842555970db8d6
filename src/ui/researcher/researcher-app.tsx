import type { ReactNode } from "react";

export default function ResearcherApp(): ReactNode {
  return <h1>Leeway</h1>;
}

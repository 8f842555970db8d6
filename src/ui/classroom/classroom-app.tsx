import type { ReactNode } from "react";

export default function ClassroomApp(): ReactNode {
  return <h1>Leeway</h1>;
}

import type { ReactNode } from "react";
import { Page } from "../../controls/index.ts";

export default function StudiesPage(): ReactNode {
  return <Page title="Studies" />;
}

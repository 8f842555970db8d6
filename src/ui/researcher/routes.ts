// The researcher's pages. Each is loaded when it is first opened.
import { type ComponentType, lazy } from "react";

export interface StudyPage {
  /** The last part of `#/study/<id>/<path>`. */
  path: string;
  label: string;
  Page: ComponentType<{ studyId: string }>;
}

export interface TopPage {
  /** A wouter pattern; the page gets its parameters as props. */
  path: string;
  /** With a label, the page is linked from the header. */
  label?: string;
  Page: ComponentType<Record<string, string | undefined>>;
}

/** In the order of the work, which is that of the tabs. */
export const STUDY_PAGES: StudyPage[] = [
  { path: "build", label: "Build", Page: lazy(() => import("./editor/editor-page.tsx")) },
  { path: "collect", label: "Collect", Page: lazy(() => import("./collect/collect-page.tsx")) },
  { path: "monitor", label: "Monitor", Page: lazy(() => import("./monitor/monitor-page.tsx")) },
  { path: "live", label: "Live", Page: lazy(() => import("./live/live-page.tsx")) },
  { path: "analyse", label: "Analyse", Page: lazy(() => import("./analyse/analyse-page.tsx")) },
  { path: "compare", label: "Compare", Page: lazy(() => import("./compare/compare-page.tsx")) },
  { path: "data", label: "Data", Page: lazy(() => import("./data/data-page.tsx")) },
];

export const TOP_PAGES: TopPage[] = [
  { path: "/", label: "Studies", Page: lazy(() => import("./studies/studies-page.tsx")) },
  { path: "/plan", label: "Plan", Page: lazy(() => import("./plan/plan-page.tsx")) },
  { path: "/explore/:view?/:values?", label: "Explore", Page: lazy(() => import("./explore/explore-page.tsx")) },
  { path: "/teach/:code?", label: "Teach", Page: lazy(() => import("../classroom/teach/teach-page.tsx")) },
  { path: "/import", Page: lazy(() => import("./data/import-page.tsx")) },
  { path: "/sign-in/:code?", Page: lazy(() => import("./collect/sign-in-page.tsx")) },
];

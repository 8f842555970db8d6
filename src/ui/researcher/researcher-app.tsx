// The researcher's shell: the header, and the page that the address names.
import { type ReactNode, useEffect, useRef } from "react";
import { Route, Router, Switch } from "wouter";
import { useHashLocation } from "wouter/use-hash-location";
import { EmptyState, LinkButton, Page } from "../controls/index.ts";
import { ServerStatus } from "./collect/server-status.tsx";
import { PageBoundary } from "./page-boundary.tsx";
import { TOP_PAGES } from "./routes.ts";
import { StudyFrame } from "./study-frame.tsx";
import "./shell.css";

function Header({ address }: { address: string }): ReactNode {
  const section = address.startsWith("/study/") ? "/" : `/${address.split("/")[1]}`;
  return (
    <header className="shell-header">
      <a className="shell-brand" href="#/">
        <svg viewBox="0 0 24 16" aria-hidden="true">
          <path d="M2 2v12M22 2v12M2 8h20" />
        </svg>
        Leeway
      </a>
      <nav aria-label="Leeway">
        {TOP_PAGES.filter(({ label }) => label).map(({ path, label }) => {
          const start = `/${path.split("/")[1]}`;
          return (
            <a key={path} href={`#${start}`} aria-current={start === section ? "true" : undefined}>
              {label}
            </a>
          );
        })}
      </nav>
      <ServerStatus />
    </header>
  );
}

function NoSuchPage(): ReactNode {
  return (
    <Page title="Page not found">
      <EmptyState title="Nothing is at this address" actions={<LinkButton href="#/">Go to your studies</LinkButton>}>
        If you followed a link, check that all of it was copied.
      </EmptyState>
    </Page>
  );
}

export default function ResearcherApp(): ReactNode {
  const [address] = useHashLocation();
  const main = useRef<HTMLElement>(null);
  // What follows a page's own name in the address is that page's business.
  const page = address.split("/", address.startsWith("/study/") ? 4 : 2).join("/");
  const shown = useRef(page);
  // A new page begins at its top, for eyes and for screen readers.
  useEffect(() => {
    if (shown.current === page) return;
    shown.current = page;
    scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [page]);
  return (
    <Router hook={useHashLocation}>
      <div className="shell">
        <Header address={address} />
        <main ref={main} tabIndex={-1}>
          <PageBoundary key={address.split("/")[1]}>
            <Switch>
              <Route path="/study/:studyId/:page?">{(params) => <StudyFrame key={params.studyId} {...params} />}</Route>
              {TOP_PAGES.map(({ path, Page }) => (
                <Route key={path} path={path}>
                  {(params) => <Page {...params} />}
                </Route>
              ))}
              <Route component={NoSuchPage} />
            </Switch>
          </PageBoundary>
        </main>
      </div>
    </Router>
  );
}

import { Component, type ReactNode, Suspense } from "react";
import { Button, ErrorNotice, Page, Waiting } from "../controls/index.ts";

/** Shows that a page is loading, or why it failed, and leaves the rest of the shell working. */
export class PageBoundary extends Component<{ children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    if (!this.state.error) return <Suspense fallback={<Waiting />}>{this.props.children}</Suspense>;
    return (
      <Page title="This page could not be shown" lead="Your studies and their answers are not affected.">
        <ErrorNotice error={this.state.error} actions={<Button onPress={() => location.reload()}>Reload</Button>} />
      </Page>
    );
  }
}

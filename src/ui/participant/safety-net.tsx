// A page that fails to draw offers to load afresh, rather than going blank. No committed answer is lost by that.
import { Component, type ReactNode } from "react";
import { RefusalPage } from "./refusal-page.tsx";

export class SafetyNet extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    return this.state.hasFailed ? (
      <RefusalPage refusal="unavailable" reopen={() => location.reload()} />
    ) : (
      this.props.children
    );
  }
}

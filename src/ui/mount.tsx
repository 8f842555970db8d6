import { type ComponentType, Suspense } from "react";
import { createRoot } from "react-dom/client";

/** Draws one part of the app. Returns a function that removes it. */
export function mount(Part: ComponentType): () => void {
  const root = createRoot(document.getElementById("root") as HTMLElement);
  root.render(
    <Suspense>
      <Part />
    </Suspense>,
  );
  return () => root.unmount();
}

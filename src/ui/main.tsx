// Loads only the part of the app that the address asks for.
import {
  type ComponentType,
  type LazyExoticComponent,
  lazy,
  type ReactNode,
  Suspense,
  useSyncExternalStore,
} from "react";
import { createRoot } from "react-dom/client";
import { isKioskLocked } from "./participant/kiosk-lock.ts";
import "./tokens.css";
import "./base.css";

type Part = LazyExoticComponent<ComponentType>;

const Participant: Part = lazy(() => import("./participant/participant-app.tsx"));
const Classroom: Part = lazy(() => import("./classroom/classroom-app.tsx"));
const Researcher: Part = lazy(() => import("./researcher/researcher-app.tsx"));

function currentPart(): Part {
  if (isKioskLocked() || /^#\/(take|kiosk|preview)\//.test(location.hash)) return Participant;
  if (/^#\/(join|projector)\b/.test(location.hash)) return Classroom;
  return Researcher;
}

function onAddressChange(notify: () => void): () => void {
  addEventListener("hashchange", notify);
  return () => removeEventListener("hashchange", notify);
}

function App(): ReactNode {
  const Current = useSyncExternalStore(onAddressChange, currentPart);
  return (
    <Suspense>
      <Current />
    </Suspense>
  );
}

createRoot(document.getElementById("root") as HTMLElement).render(<App />);

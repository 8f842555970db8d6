// The screens of a lesson: a student's phone, which loads nothing more, or the projector.
import { lazy, type ReactNode } from "react";
import { useHashLocation } from "wouter/use-hash-location";
import { CodeForm } from "./phone/code-form.tsx";
import { Phone } from "./phone/phone.tsx";

const ProjectorPage = lazy(() => import("./projector/projector-page.tsx"));

export default function ClassroomApp(): ReactNode {
  const [address] = useHashLocation();
  const [, screen, code = "", detail] = address.split("/");
  if (screen === "projector") return <ProjectorPage key={address} code={code} detail={detail} />;
  return code ? <Phone key={code} code={code} /> : <CodeForm />;
}

// Simulated participants, who only ever enter a demo study of their own.
import { type ReactNode, useEffect, useRef } from "react";
import { Button, ErrorNotice, useAction } from "../../controls/index.ts";
import { liveJobs } from "./use-live.ts";

export function DemoButton({ studyId }: { studyId: string }): ReactNode {
  const { run, isPending, error } = useAction(async () => {
    location.hash = `#/study/${await liveJobs.createDemo(studyId)}/live`;
  });
  return (
    <>
      <Button onPress={() => run()} isPending={isPending}>
        Make a demo study
      </Button>
      <ErrorNotice error={error} />
    </>
  );
}

export function ArrivalsButton({ studyId }: { studyId: string }): ReactNode {
  const arriving = useRef<AbortController>(undefined);
  useEffect(() => () => arriving.current?.abort(), []);
  const { run, isPending, error } = useAction(() => {
    arriving.current = new AbortController();
    return liveJobs.simulateArrivals(studyId, arriving.current.signal);
  });
  return (
    <>
      <Button onPress={() => (isPending ? arriving.current?.abort() : run())}>
        {isPending ? "Stop the arrivals" : "Watch more people answer"}
      </Button>
      <ErrorNotice error={error} />
    </>
  );
}

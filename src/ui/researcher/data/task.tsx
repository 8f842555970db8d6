// Work that takes a while: its progress, its failure, and a way to cancel it.
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { OnProgress } from "../../../exchange/progress.ts";
import { Button, ErrorNotice, Progress } from "../../controls/index.ts";
import "./data.css";

export interface Task {
  /** Cancels the work before it. The signal stays unaborted after the work, until the next or until the page is left. */
  start: (label: string, work: (signal: AbortSignal, onProgress: OnProgress) => Promise<void>) => Promise<void>;
  cancel: () => void;
  running?: { label: string; fraction?: number };
  error?: unknown;
}

export function useTask(): Task {
  const controller = useRef<AbortController>(undefined);
  const [state, setState] = useState<Pick<Task, "running" | "error">>({});
  useEffect(() => () => controller.current?.abort(), []);

  function cancel(): void {
    controller.current?.abort();
    setState({});
  }

  const start: Task["start"] = async (label, work) => {
    cancel();
    controller.current = new AbortController();
    const { signal } = controller.current;
    let isOver = false;
    let shown = 0;
    setState({ running: { label } });
    const onProgress: OnProgress = (fraction) => {
      // Progress comes over a port of its own, and so may arrive after the result.
      if (isOver || signal.aborted || Math.abs(fraction - shown) < 0.01) return;
      shown = fraction;
      setState({ running: { label, fraction } });
    };
    const outcome = await work(signal, onProgress).then(
      () => ({}),
      (error: unknown) => ({ error }),
    );
    isOver = true;
    if (!signal.aborted) setState(outcome);
  };
  return { ...state, start, cancel };
}

export function TaskStatus({ task, canCancel = true }: { task: Task; canCancel?: boolean }): ReactNode {
  if (!task.running) return <ErrorNotice error={task.error} />;
  return (
    <div className="data-task">
      <Progress label={task.running.label} value={task.running.fraction} />
      {canCancel && (
        <Button small onPress={task.cancel}>
          Cancel
        </Button>
      )}
    </div>
  );
}

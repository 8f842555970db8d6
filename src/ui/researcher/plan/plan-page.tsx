// The planner: "How many people and items do I need?"
import type { ReactNode } from "react";
import { counted } from "../../../study/words.ts";
import { Button, EmptyState, ErrorNotice, Notice, Page, Progress, Waiting } from "../../controls/index.ts";
import { PlanForm } from "./plan-form.tsx";
import { PlanResults } from "./plan-results.tsx";
import { startPlanner, stopPlanner, usePlanner } from "./planner.ts";
import "./plan.css";

function timeLeft(seconds: number | undefined): string {
  if (seconds === undefined) return "";
  return seconds < 60 ? ", under a minute left" : `, about ${counted(Math.round(seconds / 60), "minute")} left`;
}

function Status(): ReactNode {
  const { plan, results, running, secondsLeft, error } = usePlanner();
  if (!plan) return running ? <Waiting label="Reading the pilot" /> : <ErrorNotice error={error} />;
  const { persons, items, replications } = plan.sizes;
  const total = plan.recipes.length * persons.length * items.length * replications;
  const done = results.flat().length;
  const count = `${done} of ${counted(total, "fit")}`;
  if (running) {
    return (
      <div className="plan-progress">
        <Progress label={`${count} done${timeLeft(secondsLeft)}`} value={done > 0 ? done / total : undefined} />
        <Button onPress={stopPlanner}>Stop</Button>
      </div>
    );
  }
  return (
    <>
      <ErrorNotice error={error} />
      {done < total ? (
        <Notice actions={<Button onPress={() => startPlanner(plan)}>Go on</Button>}>Stopped after {count}.</Notice>
      ) : (
        <p className="ui-muted" role="status">
          Finished: {count}.
        </p>
      )}
    </>
  );
}

function Results(): ReactNode {
  const plan = usePlanner((state) => state.plan);
  const results = usePlanner((state) => state.results);
  if (plan) return results.some(({ length }) => length > 0) && <PlanResults {...{ plan, results }} />;
  return (
    <EmptyState title="Nothing simulated yet">
      Choose the sizes that you could afford, and press “Simulate and fit”. The charts fill in as the fits finish, and
      you can use other pages meanwhile.
    </EmptyState>
  );
}

export default function PlanPage(): ReactNode {
  if (!usePlanner((state) => state.isLoaded)) return <Waiting />;
  return (
    <Page
      title="Plan a study"
      lead="How many people and items do you need? Leeway simulates studies of each size, fits them, and shows how close the estimates come to the truth."
    >
      <PlanForm />
      <Status />
      <Results />
    </Page>
  );
}

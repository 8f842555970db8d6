// Lets a long job share the study's worker with the short ones that show new answers.

const TURN_MS = 50;
/** Long enough to read a new answer from the database and run a short job on it. */
const GIVE_WAY_MS = 25;

/** Returns a function to await between a job's steps. It waits only if the job has had a full turn. */
export function takingTurns(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < TURN_MS) return;
    await new Promise((resolve) => setTimeout(resolve, GIVE_WAY_MS));
    since = performance.now();
  };
}

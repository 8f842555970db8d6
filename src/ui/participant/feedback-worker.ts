// Scoring takes long enough on a phone to freeze the page.
import { expose } from "comlink";
import { ownEstimates } from "./own-estimates.ts";

const scorer = { ownEstimates, isReady: (): boolean => true };
export type Scorer = typeof scorer;

expose(scorer);

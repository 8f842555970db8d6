// A Web Worker that holds one engine.
import { expose } from "comlink";
import { Engine } from "../../analysis/engine.ts";

expose(new Engine());

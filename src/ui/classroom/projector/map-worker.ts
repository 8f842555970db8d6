import { expose } from "comlink";
import { fitClassMap } from "../../../analysis/classroom/class-map.ts";

expose(fitClassMap);

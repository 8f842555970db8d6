// A room is a running lesson as its presenter sees it, with real students or simulated ones.
import { useEffect, useState } from "react";
import { useStore } from "zustand";
import type { StoreApi } from "zustand/vanilla";
import type { Answers } from "../../../analysis/classroom/class-table.ts";
import type { Refused } from "../../../store/api.ts";
import type { Course } from "../../../study/lesson/course.ts";
import type { ClassMap } from "../../../study/lesson/messages.ts";
import type { NewQuestion, Stage } from "../../../study/lesson/schema.ts";

export interface Board {
  course: Course;
  joined: number;
  answers: Answers;
  /** Grows whenever `answers` changes. A map with a lower `basis` is out of date. */
  basis: number;
  map?: ClassMap;
  /** How students join. A simulated class has none. */
  entrance?: { code: string; addresses: string[] };
}

export interface RoomState {
  board?: Board;
  isLost?: boolean;
  refused?: Refused;
}

export interface Room {
  store: StoreApi<RoomState>;
  /** Keeps the store current until `stop` aborts. */
  open(stop: AbortSignal): void;
  show(stage: Stage): void;
  ask(question: NewQuestion): Promise<void>;
  shareMap(map: ClassMap): Promise<void>;
}

export function useRoom(create: () => Room): RoomState & { room: Room } {
  const [room] = useState(create);
  useEffect(() => {
    const closing = new AbortController();
    room.open(closing.signal);
    return () => closing.abort();
  }, [room]);
  return { room, ...useStore(room.store) };
}

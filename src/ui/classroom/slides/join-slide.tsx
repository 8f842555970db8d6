import type { ReactNode } from "react";
import { itemsOf } from "../../../study/lesson/questions.ts";
import { HostCommand } from "../../host-command.tsx";
import type { Board } from "../projector/room.ts";
import { Address, JoinCode, joinLink } from "./entrance.tsx";
import { Title } from "./title.tsx";

/** Phones take the open questions in order, so whoever has answered the last has finished. */
function finishedCount({ course, answers }: Board): number {
  const last = course.lesson.questions
    .filter(({ id }) => !course.closed.includes(id))
    .flatMap(itemsOf)
    .at(-1);
  return answers.get(last?.id ?? "")?.size ?? 0;
}

function NoPhones({ isSimulated }: { isSimulated: boolean }): ReactNode {
  if (isSimulated) return <p className="slide-aside">No phones are needed. A model draws this class’s answers.</p>;
  return (
    <p className="slide-aside">
      Phones cannot reach this computer yet. Connect it to their network, and restart Leeway with
      <HostCommand />
    </p>
  );
}

export function JoinSlide({ board }: { board: Board }): ReactNode {
  const { course, joined, entrance } = board;
  const link = joinLink(board);
  const isOwnPace = course.stage.pace === "own";
  return (
    <div className="slide-join">
      <div className="slide-join-top">
        <div>
          <Title text={course.lesson.title} />
          {link ? (
            <p className="slide-aside">
              Scan the code or type the address. Answers are anonymous.{isOwnPace && " Go at your own pace."}
            </p>
          ) : (
            <NoPhones isSimulated={!entrance} />
          )}
          <p className="slide-figure">
            <b>{joined}</b> joined{" "}
            {isOwnPace && (
              <span>
                <b>{finishedCount(board)}</b> finished
              </span>
            )}
          </p>
        </div>
        {link && <JoinCode link={link} />}
      </div>
      {link && <Address link={link} />}
    </div>
  );
}

// Putting a lesson on a projector, and what is done with it afterwards.
import { type ReactNode, useState } from "react";
import { classTable, tableItemsOf } from "../../../analysis/classroom/class-table.ts";
import { writeLongCsv } from "../../../exchange/write/long.ts";
import { api } from "../../../store/api.ts";
import {
  Button,
  ConfirmDialog,
  Dialog,
  download,
  ErrorNotice,
  LinkButton,
  MenuButton,
  Notice,
  useAction,
} from "../../controls/index.ts";
import { HostCommand } from "../../host-command.tsx";
import { CopyField } from "../../researcher/collect/copy-field.tsx";
import { thisAddress } from "../../researcher/collect/use-server.ts";
import { lessonPath } from "../follow.ts";
import type { Board, Room } from "../projector/room.ts";
import { outsideAddress } from "../slides/entrance.tsx";

interface Props {
  room: Room;
  board: Board;
  code: string;
}

function ProjectorLinkDialog({ board, code, onClose }: Omit<Props, "room"> & { onClose(): void }): ReactNode {
  const [key, setKey] = useState<string>();
  const making = useAction(async () => {
    setKey((await api<{ key: string }>("POST", `${lessonPath(code)}/projector-link`)).key);
  });
  const make = (
    <Button variant="primary" autoFocus onPress={making.run} isPending={making.isPending}>
      Make an address
    </Button>
  );
  return (
    <Dialog title="Use another computer" onClose={onClose} actions={key ? undefined : make}>
      <p>
        The computer at the lectern gets this one lesson for a day: it can show and steer it, and cannot see your
        studies or sign in. A new address disconnects any earlier one.
      </p>
      {!outsideAddress(board) && (
        <Notice tone="caution" title="No other computer can reach this one yet.">
          First connect to the network, and restart Leeway with <HostCommand />.
        </Notice>
      )}
      {key && (
        <CopyField
          label="Type this into its browser"
          value={`${outsideAddress(board) ?? thisAddress()}${code}-${key}`}
          description="It works once, so it does no harm if the class sees it afterwards."
        />
      )}
      <ErrorNotice error={making.error} />
    </Dialog>
  );
}

export function LessonActions({ room, board, code }: Props): ReactNode {
  const { course, answers } = board;
  const { stage, lesson } = course;
  const [dialog, setDialog] = useState<"link" | "delete">();
  const onClose = (): void => setDialog(undefined);

  function saveAnswers(): void {
    const table = classTable(lesson.questions.flatMap(tableItemsOf), answers);
    download(`lesson-${code}.csv`, writeLongCsv(table), "text/csv");
  }

  async function remove(): Promise<void> {
    await api("DELETE", lessonPath(code));
    location.hash = "#/teach";
  }

  const more = [
    { label: "Save the answers as CSV", onAction: saveAnswers, isDisabled: answers.size === 0 },
    {
      label: stage.isEnded ? "Reopen the lesson" : "End the lesson",
      onAction: () => room.show({ ...stage, isEnded: !stage.isEnded }),
    },
    { label: "Delete the lesson", onAction: () => setDialog("delete") },
  ];
  return (
    <>
      <LinkButton variant="primary" href={`#/projector/${code}`} target="_blank">
        Open the projector
      </LinkButton>
      <Button onPress={() => setDialog("link")}>Use another computer</Button>
      <MenuButton actions={more}>More</MenuButton>
      {dialog === "link" && <ProjectorLinkDialog {...{ board, code, onClose }} />}
      {dialog === "delete" && (
        <ConfirmDialog
          title="Delete this lesson?"
          confirmLabel="Delete the lesson"
          danger
          onConfirm={remove}
          onClose={onClose}
        >
          <p>Its answers are erased from the server, and its address stops working. This cannot be undone.</p>
        </ConfirmDialog>
      )}
    </>
  );
}

import { type ReactNode, useEffect, useState } from "react";
import { withdraw } from "../../store/joining.ts";
import { keepInHistory } from "../../store/sessions.ts";
import type { SessionName } from "../../study/collection.ts";
import { Button, Code, Message, Modal } from "./frame.tsx";
import { useReading } from "./reading.ts";

export function WithdrawLink({ onWithdraw }: { onWithdraw(): void }): ReactNode {
  const { words } = useReading();
  const [isAsking, setIsAsking] = useState(false);
  const close = (): void => setIsAsking(false);
  return (
    <>
      <Button look="link" onClick={() => setIsAsking(true)}>
        {words.withdraw}
      </Button>
      {isAsking && (
        <Modal label={words.withdrawQuestion} onClose={close}>
          <p>{words.withdrawWarning}</p>
          <form method="dialog" className="take-actions">
            <button type="submit" className="take-plain">
              {words.cancel}
            </button>
            <Button onClick={onWithdraw}>{words.withdrawConfirm}</Button>
          </form>
        </Modal>
      )}
    </>
  );
}

/** Erases the session, and says "deleted" only once that is true everywhere. */
export function Withdrawal({ session, children }: { session: SessionName; children: ReactNode }): ReactNode {
  const { words } = useReading();
  const [outcome, setOutcome] = useState<"erasing" | "erased" | "pending">("erasing");
  useEffect(() => {
    if (outcome !== "erasing") return;
    void keepInHistory(null);
    void withdraw(session).then((isErased) => setOutcome(isErased ? "erased" : "pending"));
  }, [session, outcome]);
  const actions = (
    <>
      {outcome === "pending" && <Button onClick={() => setOutcome("erasing")}>{words.retry}</Button>}
      {children}
    </>
  );
  return (
    <Message title={words.withdrawnTitle} actions={actions}>
      <p role="status">
        {{ erasing: words.loading, erased: words.withdrawn, pending: words.withdrawalPending }[outcome]}
      </p>
      {outcome === "pending" && <Code label={words.reference} code={session.id} />}
    </Message>
  );
}

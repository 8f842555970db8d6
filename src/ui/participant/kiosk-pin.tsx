// Choosing a kiosk's PIN, and leaving with it.
import { type FormEvent, type ReactNode, useState } from "react";
import { Button, Heading, Modal } from "./frame.tsx";
import { readKioskLock, writeKioskLock } from "./kiosk-lock.ts";
import { useReading } from "./reading.ts";

const TRIES = 5;
const BLOCK_MS = 60_000;

function PinField({ name, label }: { name: string; label: string }): ReactNode {
  // A password field would make the browser offer to remember the PIN, and then fill it in for anyone.
  return (
    <label className="take-labelled">
      {label}
      <input
        className="take-input take-pin"
        name={name}
        inputMode="numeric"
        pattern="\d{4,12}"
        autoComplete="off"
        required
      />
    </label>
  );
}

/** What went wrong, above the button that sends the form and any others. */
function Submit({ fault, label, children }: { fault: string; label: string; children?: ReactNode }): ReactNode {
  return (
    <>
      <p className="take-fault" role="alert">
        {fault}
      </p>
      <div className="take-actions">
        <button type="submit" className="take-primary">
          {label}
        </button>
        {children}
      </div>
    </>
  );
}

function entered(event: FormEvent<HTMLFormElement>): string[] {
  event.preventDefault();
  const values = [...new FormData(event.currentTarget).values()].map(String);
  event.currentTarget.reset();
  return values;
}

export function KioskSetUp({ studyId, onLocked }: { studyId: string; onLocked(): void }): ReactNode {
  const { words } = useReading();
  const [fault, setFault] = useState("");

  function submit(event: FormEvent<HTMLFormElement>): void {
    const [pin, repeated] = entered(event);
    if (pin !== repeated) {
      setFault(words.kiosk.pinsDiffer);
      return;
    }
    try {
      writeKioskLock({ format: 1, studyId, pin, failures: 0, blockedUntil: 0 });
      onLocked();
    } catch {
      setFault(words.refusals.noStorage[1]);
    }
  }

  return (
    <form className="take-page" onSubmit={submit}>
      <Heading>{words.kiosk.setUp}</Heading>
      <p>{words.kiosk.setUpHelp}</p>
      <PinField name="pin" label={words.kiosk.pin} />
      <PinField name="repeated" label={words.kiosk.repeatPin} />
      <Submit fault={fault} label={words.kiosk.start} />
    </form>
  );
}

export function KioskExit({ onUnlocked }: { onUnlocked(): void }): ReactNode {
  const { words } = useReading();
  const [isAsking, setIsAsking] = useState(false);
  const [fault, setFault] = useState("");

  function submit(event: FormEvent<HTMLFormElement>): void {
    const [pin] = entered(event);
    const lock = readKioskLock();
    if (lock && Date.now() < lock.blockedUntil) setFault(words.kiosk.wait);
    else if (lock && pin !== lock.pin) {
      const failures = lock.failures + 1;
      writeKioskLock({ ...lock, failures, blockedUntil: failures % TRIES === 0 ? Date.now() + BLOCK_MS : 0 });
      setFault(words.kiosk.wrongPin);
    } else {
      writeKioskLock(null);
      onUnlocked();
    }
  }

  function close(): void {
    setIsAsking(false);
    setFault("");
  }

  return (
    <>
      <Button look="link" onClick={() => setIsAsking(true)}>
        {words.kiosk.staff}
      </Button>
      {isAsking && (
        <Modal label={words.kiosk.leave} onClose={close}>
          <form onSubmit={submit}>
            <PinField name="pin" label={words.kiosk.pin} />
            <Submit fault={fault} label={words.kiosk.leave}>
              <Button look="plain" onClick={close}>
                {words.cancel}
              </Button>
            </Submit>
          </form>
        </Modal>
      )}
    </>
  );
}

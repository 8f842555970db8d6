// For a signed-in researcher: the state of sync, further browsers, the password, and signing out.
import { useLiveQuery } from "dexie-react-hooks";
import { type ReactNode, useState } from "react";
import { api } from "../../../store/api.ts";
import { countUnsent, signOut } from "../../../store/sync/account.ts";
import { SHORTEST_PASSWORD } from "../../../study/feed.ts";
import { InputError } from "../../../study/input-error.ts";
import { counted } from "../../../study/words.ts";
import {
  Button,
  ConfirmDialog,
  ErrorNotice,
  Notice,
  Page,
  Section,
  TextField,
  useAction,
} from "../../controls/index.ts";
import { CopyField } from "./copy-field.tsx";
import { SyncProblems } from "./keeping-section.tsx";
import { type ServerLink, thisAddress, useAccount } from "./use-server.ts";

function SignOutDialog({ label, onClose }: { label: string; onClose: () => void }): ReactNode {
  const unsent = useLiveQuery(async () => countUnsent()) ?? 0;
  // Reloading also empties the memory of the workers that hold answers.
  const leave = (): Promise<void> => signOut().then(() => location.reload());
  return (
    <ConfirmDialog title={`${label}?`} confirmLabel={label} onConfirm={leave} onClose={onClose}>
      <p>The synced studies and answers are cleared from this browser. The server keeps its copy.</p>
      {unsent > 0 && (
        <Notice tone="caution">
          {counted(unsent, "session or change has", "sessions or changes have")} not reached the server, and will stay
          in this browser.
        </Notice>
      )}
    </ConfirmDialog>
  );
}

export function SignOutButton({ label }: { label: string }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button onPress={() => setAsking(true)}>{label}</Button>
      {isAsking && <SignOutDialog label={label} onClose={() => setAsking(false)} />}
    </>
  );
}

function OtherBrowser(): ReactNode {
  const [link, setLink] = useState<string>();
  const make = useAction(async () =>
    setLink(thisAddress() + (await api<{ fragment: string }>("POST", "account/links")).fragment),
  );
  return (
    <Section
      title="Sign in another browser"
      lead="Whoever opens the link can read and delete all that is on this server."
    >
      {link && <CopyField label="One-time link" value={link} description="It works once, within a day." />}
      <ErrorNotice error={make.error} />
      <Button isPending={make.isPending} onPress={() => make.run()}>
        {link ? "Make another link" : "Make a one-time link"}
      </Button>
    </Section>
  );
}

function Password({ hasPassword }: { hasPassword: boolean }): ReactNode {
  const [password, setPassword] = useState("");
  const [isSaved, setSaved] = useState(false);
  const save = useAction(async () => {
    setSaved(false);
    if (password.length < SHORTEST_PASSWORD) throw new InputError(`Use at least ${SHORTEST_PASSWORD} characters.`);
    await api("PUT", "account/password", { body: { password } });
    setPassword("");
    setSaved(true);
  });
  return (
    <Section
      title={hasPassword ? "Change the password" : "Set a password"}
      lead="With a password you need no link. Saving one signs out all other browsers."
    >
      <form className="ui-stack collect-field" action={() => save.run()}>
        <TextField
          label="New password"
          type="password"
          autoComplete="new-password"
          description={`At least ${SHORTEST_PASSWORD} characters.`}
          value={password}
          onChange={setPassword}
        />
        <ErrorNotice error={save.error} />
        {isSaved && <Notice>The password is saved.</Notice>}
        <Button type="submit" isPending={save.isPending}>
          Save the password
        </Button>
      </form>
    </Section>
  );
}

export function SignedIn({ link }: { link: ServerLink }): ReactNode {
  const account = useAccount(link);
  const lead =
    link.phase === "offline"
      ? "The server is out of reach. Your work is kept here, and sent when it is back."
      : "New answers arrive by themselves, and your work reaches the other browsers in which you sign in.";
  return (
    <Page narrow title="You are signed in" lead={lead} actions={<SignOutButton label="Sign out" />}>
      <SyncProblems problems={link.problems} />
      <OtherBrowser />
      <Password hasPassword={account?.hasPassword ?? false} />
    </Page>
  );
}

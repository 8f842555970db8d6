// Signs the researcher in, with a one-time link or a password.
import { type ReactNode, useEffect, useState } from "react";
import { readAccount, signIn } from "../../../store/sync/account.ts";
import { Button, ErrorNotice, Notice, Page, TextField, useAction, Waiting } from "../../controls/index.ts";
import { SignedIn, SignOutButton } from "./signed-in.tsx";
import { type ServerLink, useAccount, useServerLink } from "./use-server.ts";
import "./collect.css";

const goHome = (): void => location.replace("#/");

function NoServer(): ReactNode {
  return (
    <Page narrow title="No server" lead="This copy of Leeway keeps studies and answers in this browser only.">
      <p>
        Everything works on this one device. Back up each study on its Collect page, since a browser may erase its
        storage.
      </p>
      <p>
        To collect from participants' own devices, run <code>leeway serve</code>, sign in there, and import your
        backups.
      </p>
    </Page>
  );
}

function PasswordForm(): ReactNode {
  const [password, setPassword] = useState("");
  const { run, isPending, error } = useAction(() => signIn({ password }).then(goHome));
  return (
    <form className="ui-stack collect-field" action={() => run()}>
      <TextField
        label="Password"
        type="password"
        autoComplete="current-password"
        value={password}
        onChange={setPassword}
      />
      <ErrorNotice error={error} />
      <Button type="submit" variant="primary" isPending={isPending}>
        Sign in
      </Button>
    </form>
  );
}

function SignInForm({ link, error }: { link: ServerLink; error: unknown }): ReactNode {
  const account = useAccount(link);
  const lead =
    link.phase === "expired"
      ? "The server no longer knows this browser."
      : "Signing in shows the answers that the server has collected.";
  return (
    <Page narrow title="Sign in" lead={lead}>
      <ErrorNotice error={error} />
      {account?.hasPassword && <PasswordForm />}
      <p>
        {account?.hasPassword
          ? "Without the password, use a one-time link."
          : "Open the one-time link that Leeway printed when it started."}{" "}
        For a new one, run <code className="command">npx leeway sign-in-link</code> in the server's folder, or make one
        in a browser that is signed in.
      </p>
      {link.phase === "expired" && <SignOutButton label="Clear the answers from this browser" />}
    </Page>
  );
}

/** A link that was used already is no fault in the browser that it signed in. */
async function followLink(code: string): Promise<void> {
  if (!(await readAccount()).isSignedIn) await signIn({ code });
  goHome();
}

export default function SignInPage({ code }: { code?: string }): ReactNode {
  const link = useServerLink();
  const [error, setError] = useState<unknown>();
  useEffect(() => {
    setError(undefined);
    if (code && isSecureContext) followLink(code).catch(setError);
  }, [code]);
  if (!link) return <Waiting />;
  if (link.phase === "no-server") return <NoServer />;
  if (!isSecureContext) {
    return (
      <Page narrow title="Sign in">
        <Notice tone="caution" title="Others on this network could read this connection.">
          Sign in on the server's own computer, at <code>http://127.0.0.1{location.port && `:${location.port}`}/</code>,
          or put the server behind HTTPS. Participants can still answer at this address.
        </Notice>
      </Page>
    );
  }
  if (code && !error) return <Waiting label="Signing in" />;
  return link.isSignedIn ? <SignedIn link={link} /> : <SignInForm {...{ link, error }} />;
}

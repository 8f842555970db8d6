// `leeway serve` and `leeway sign-in-link`: what they print, and how the server ends.
import { fileURLToPath } from "node:url";
import { isLoopback } from "../study/feed.ts";
import { type Location, withExistingDatabase } from "./database/open.ts";
import { type RunningServer, type ServerOptions, startServer } from "./server.ts";
import { issueLink, storedPassword } from "./sign-ins.ts";

async function welcome({ url, services }: RunningServer, { publicUrl }: Partial<ServerOptions>): Promise<string> {
  const { database } = services;
  const outside = services.addresses();
  const home = publicUrl?.startsWith("https:") ? publicUrl : url;
  const canSignIn = home !== url || isLoopback(new URL(url).hostname);
  const signIn = (await storedPassword(database))
    ? ["Sign in as the researcher, with your password:", `${home}#/sign-in`]
    : ["Open this link to sign in as the researcher. It works once, within a day:", home + (await issueLink(database))];
  const paragraphs = [
    [`Leeway is running at ${url}`],
    canSignIn ? signIn : ["Signing in needs loopback or HTTPS. To sign in on this computer, use --host 0.0.0.0."],
    ["Then answer the example, and see your estimate:", `${home}#/take/example`],
    outside.length > 0
      ? ["Phones and other computers reach it at:", ...outside]
      : [
          "Only this computer can reach it. To let phones in:",
          "npm start -- --host 0.0.0.0   (or: leeway serve --host 0.0.0.0)",
        ],
    [`Answers are kept in ${database.driver.description}. Stop with Ctrl+C.`],
  ];
  return paragraphs.map((lines) => lines.join("\n  ")).join("\n\n");
}

export async function serve(options: Omit<ServerOptions, "appFolder">): Promise<void> {
  // The command is bundled into dist/cli, beside dist/app.
  const server = await startServer({ ...options, appFolder: fileURLToPath(new URL("../app", import.meta.url)) });
  const stopped = new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
  console.log(await welcome(server, options));
  await stopped;
  await server.close();
  console.log("Leeway has stopped.");
}

export function printSignInLink(options: Location & { publicUrl: string }): Promise<void> {
  return withExistingDatabase(options, async (database) =>
    console.log(options.publicUrl + (await issueLink(database))),
  );
}

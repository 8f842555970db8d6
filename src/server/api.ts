// Gathers the routes, guards each by its declared access, and turns errors into replies.
import { Hono } from "hono";
import type { RefusalBody } from "../study/collection.ts";
import { isInputError } from "../study/input-error.ts";
import { connectionOf } from "./connection.ts";
import { presentedLesson } from "./lessons/projector-routes.ts";
import { lessonRoutes } from "./lessons/routes.ts";
import { RefusalError } from "./refusal.ts";
import { plainId, type Request, type Route, type Services } from "./route.ts";
import { accountRoutes, isSignedIn } from "./routes/account.ts";
import { participantRoutes } from "./routes/participant.ts";
import { studyRoutes } from "./routes/studies.ts";
import { syncRoutes } from "./routes/sync.ts";

const ROUTE_MODULES = [accountRoutes, participantRoutes, studyRoutes, syncRoutes, lessonRoutes];
const LOG_INTERVAL_MS = 1000;

export function allRoutes(services: Services): Route[] {
  return ROUTE_MODULES.flatMap((routesOf) => routesOf(services));
}

async function guard(c: Request, { method, access }: Route, services: Services): Promise<void> {
  const { headers } = c.env.incoming;
  const connection = connectionOf(c.env.incoming, services.behindProxy);
  c.set("connection", connection);
  // Another site can send this type only with our leave, which we never give.
  if (method !== "GET" && !headers["content-type"]?.startsWith("application/json")) {
    throw new RefusalError("invalid", "The content type must be application/json.");
  }
  if (access === "session") {
    const { study, session } = c.req.param();
    const name = services.signer.sessionOf(study, session, headers["leeway-token"] as string | undefined);
    if (!name) throw new RefusalError("token");
    c.set("session", name);
  }
  if (access === "presenter") await presentedLesson(c, services, c.req.param("code") as string);
  if (access === "researcher" && !(await isSignedIn(c, services))) throw new RefusalError("sign-in");
}

let loggedAt = 0;

function asRefusal(error: Error): RefusalError {
  if (error instanceof RefusalError) return error;
  const { message } = error;
  if (isInputError(error)) return new RefusalError("invalid", message);
  // A full disk or a lost database fails every request alike.
  if (Date.now() - loggedAt > LOG_INTERVAL_MS) {
    console.error(`${new Date().toISOString()} A request failed and was not acknowledged: ${message}`);
    loggedAt = Date.now();
  }
  return new RefusalError("unavailable");
}

export function createApi(services: Services): Hono {
  const app = new Hono();
  for (const route of allRoutes(services)) {
    app.on(route.method, `/api${route.path}`, async (context) => {
      const c = context as unknown as Request;
      // Tells our replies from those of a proxy or a captive portal.
      c.env.outgoing.setHeader("leeway-api", "1");
      const params: Record<string, string> = c.req.param();
      for (const value of Object.values(params))
        if (!plainId.safeParse(value).success) throw new RefusalError("unknown");
      await guard(c, route, services);
      const reply = await route.handle(c, params);
      return reply instanceof Response ? reply : c.json(reply);
    });
  }
  return app.onError((error, c) => {
    const { refusal, message, status } = asRefusal(error);
    return c.json({ refusal, message } satisfies RefusalBody, status);
  });
}

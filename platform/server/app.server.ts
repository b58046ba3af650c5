import path from "node:path";
import compression from "compression";
import express, {
  type ErrorRequestHandler,
  type Express,
  type NextFunction,
  type Request,
  type RequestHandler,
  type Response,
} from "express";
import { sendRefusal } from "../api/router.server";
import { toRefusal } from "../errors/faults.server";
import { answerMetrics } from "./metrics.server";
import { routeOwnDomains } from "./own-domain.server";
import { observeRequest, siteOf } from "./request-log.server";
import { runtime } from "./runtime.server";
import { refuseForeignWrites, securityHeaders } from "./security.server";

export type AsyncHandler = (req: Request, res: Response, next: NextFunction) => Promise<void>;

export interface AppOptions {
  handle: AsyncHandler;
  /** The built browser files. */
  clientDirectory?: string;
  /** Vite, in development. */
  devMiddleware?: RequestHandler;
}

const answerFailure: ErrorRequestHandler = (error, req, res, next) => {
  const { id, route, klinikId } = siteOf(res);
  const refusal = toRefusal(error, { id, where: `${req.method} ${route}`, klinikId });
  if (res.headersSent) next(error);
  else if (req.accepts(["json", "html"]) === "html")
    res.status(refusal.status).type("text").send(refusal.message);
  else sendRefusal(res, refusal);
};

const answerHealth: RequestHandler = (_req, res) => {
  runtime()
    .db.raw("select 1")
    .then(
      () => res.json({ status: "ok" }),
      () => res.status(503).json({ status: "database unreachable" }),
    );
};

/** A worker's port serves only those who watch it. */
export function createWorkerApp(): Express {
  return express().disable("x-powered-by").get("/healthz", answerHealth).get("/metrics", answerMetrics);
}

export function createApp({ handle, clientDirectory, devMiddleware }: AppOptions): Express {
  const app = express();
  app.disable("x-powered-by").disable("etag").set("query parser", false);
  app.set("trust proxy", runtime().env.TRUST_PROXY);
  if (devMiddleware) app.use(devMiddleware);
  if (clientDirectory) {
    // Built files have their content's hash in their name.
    app.use(
      "/assets",
      compression(),
      express.static(path.join(clientDirectory, "assets"), { immutable: true, maxAge: "1y" }),
    );
    app.get(/^\/[\w-]+\.(svg|ico|png|txt)$/, express.static(clientDirectory, { maxAge: "1h" }));
  }
  // An answer is read once, so the time to compress it counts for more than its last tenth of size.
  app.use(compression({ level: 3 }));
  app.use(observeRequest, securityHeaders, refuseForeignWrites, routeOwnDomains);
  // Browsers ask for it on a page that names no icon, such as a download.
  app.get("/favicon.ico", (_req, res) => res.redirect(301, "/favicon.svg"));
  app.get("/healthz", answerHealth).get("/metrics", answerMetrics);
  app.use((req, res, next) => void handle(req, res, next).catch(next));
  app.use(answerFailure);
  return app;
}

import type { Server as HttpServer } from "node:http";
import { Server } from "socket.io";
import { authenticate } from "../auth/authenticate.server";
import { runtime } from "../server/runtime.server";
import { isForeignOrigin } from "../server/security.server";
import { rooms } from "./publish.server";
import { listenToRelay } from "./relay.server";

/** A socket joins the rooms of its own login and clinic, and can ask for no other. */
export function attachSockets(httpServer: HttpServer): Server {
  const sockets = new Server(httpServer, {
    serveClient: false,
    // Vite's hot reload shares the server in development.
    destroyUpgrade: false,
    // A display must notice a dead line within 30 seconds.
    pingInterval: 12_000,
    pingTimeout: 12_000,
    maxHttpBufferSize: 10_000,
    allowRequest: (request, answer) => answer(null, !isForeignOrigin(request.headers)),
  });
  sockets.use((socket, next) => {
    authenticate(socket.request.headers).then(async (actor) => {
      // A key would hear of its maker's jobs, and so learn the address of each export, whatever its scope.
      if (!actor || actor.login.kind === "api_key") return next(new Error("unauthenticated"));
      await socket.join(rooms.klinik(actor.klinik.id));
      if (actor.user) await socket.join(rooms.user(actor.user.id));
      if (actor.login) await socket.join(rooms.login(actor.login.id));
      next();
    }, next);
  });
  runtime().sockets = sockets;
  const { REDIS_URL } = runtime().env;
  if (REDIS_URL) listenToRelay(REDIS_URL);
  return sockets;
}

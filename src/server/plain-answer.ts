import { type IncomingMessage, type Server, ServerResponse } from "node:http";

const SILENCE_MS = 5000;

/** Some clients offer HTTP/2 with every request, and Node hands each offer to the "upgrade" listener. */
export function answerPlainly(server: Server, request: IncomingMessage): void {
  const { socket } = request;
  const response = new ServerResponse(request).on("finish", () => socket.destroySoon());
  response.shouldKeepAlive = false;
  response.assignSocket(socket.setTimeout(SILENCE_MS, () => socket.destroy()));
  socket.on("drain", () => response.emit("drain"));
  server.emit("request", request, response);
}

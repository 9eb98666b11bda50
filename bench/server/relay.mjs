/** The floor: a server that passes each message to the other socket at its table, and checks and stores nothing. */
import { WebSocketServer } from "ws";

const tables = new Map();
const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
server.on("listening", () => console.log(`http://127.0.0.1:${server.address().port}/`));
server.on("connection", (socket, { url }) => {
  const sockets = tables.get(url) ?? [];
  tables.set(url, sockets);
  const seat = sockets.push(socket) - 1;
  socket.on("message", (message) => sockets[1 - seat].send(message, { binary: false }));
});
process.on("SIGTERM", () => process.exit());

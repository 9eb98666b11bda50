/** A slow line in front of a server on this machine. It has no handshake, slow start or loss. */
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export const ROUND_TRIP_MS = 150;
/** 1.6 Mbit/s. */
export const BYTES_PER_MS = 200;
export const PACKET_BYTES = 1460;

/** Gives the `url` of the line's near end, and a way to `close` it. */
export async function relay(port) {
  const sockets = new Set();
  const [up, down] = [direction(), direction()];
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: "127.0.0.1", noDelay: true });
    for (const socket of [near, far]) sockets.add(socket.on("error", () => {}));
    up(near, far);
    down(far, near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

/** One way along the line, which all connections share a packet at a time. */
function direction() {
  let freeAt = 0;
  return (from, to) => {
    let passed = Promise.resolve();
    const pass = (at, deliver) => {
      passed = passed.then(async () => {
        if (at > performance.now()) await sleep(at - performance.now());
        deliver();
      });
    };
    from.on("data", (data) => {
      for (let start = 0; start < data.length; start += PACKET_BYTES) {
        const packet = data.subarray(start, start + PACKET_BYTES);
        freeAt = Math.max(freeAt, performance.now()) + packet.length / BYTES_PER_MS;
        pass(freeAt + ROUND_TRIP_MS / 2, () => to.write(packet));
      }
    });
    from.on("close", () => pass(0, () => to.end()));
  };
}

import { once } from "node:events";
import net from "node:net";

/**
 * A TCP relay on loopback to the server at `url`, which adds `roundTripMs` to each exchange. Its
 * own `url` is the same but for the port. The caller stops it.
 */
export async function startRelay(url, { roundTripMs = 0 } = {}) {
  const address = new URL(url);
  const serverPort = Number(address.port);
  const links = new Set<{ sockets: net.Socket[]; isSilent: boolean }>();
  let [isStalled, isRefusing] = [false, false];
  const later = (action) => (roundTripMs ? setTimeout(action, roundTripMs / 2) : action());

  const relay = net.createServer({ noDelay: true }, (near) => {
    if (isRefusing) return near.destroy();
    const far = net.connect({ port: serverPort, host: "127.0.0.1", noDelay: true });
    const link = { sockets: [near, far], isSilent: false };
    links.add(link);
    for (const [from, to] of [link.sockets, link.sockets.toReversed()]) {
      from.on("data", (bytes) => link.isSilent || later(() => to.write(bytes)));
      from.on("close", () => link.isSilent || later(() => to.end(() => links.delete(link))));
      from.on("error", () => {});
      if (isStalled) from.pause();
    }
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  address.port = `${relay.address().port}`;
  const sockets = () => [...links].flatMap((link) => link.sockets);

  return {
    url: address.href,
    /** The open connections lose all that is sent, as behind a NAT that forgot them. New ones work. */
    silence() {
      for (const link of links) link.isSilent = true;
    },
    /** Holds all traffic, on new connections too, until `resume`. Nothing is lost. */
    stall() {
      isStalled = true;
      for (const socket of sockets()) socket.pause();
    },
    /** Breaks every connection, new ones too, until `resume`. */
    refuse() {
      isRefusing = true;
      for (const socket of sockets()) socket.destroy();
    },
    resume() {
      [isStalled, isRefusing] = [false, false];
      for (const socket of sockets()) socket.resume();
    },
    stop() {
      relay.close();
      for (const socket of sockets()) socket.destroy();
    },
  };
}

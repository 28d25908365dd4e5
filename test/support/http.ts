import { randomInt } from "node:crypto";
import { once } from "node:events";
import http from "node:http";
import net from "node:net";
import { buffer } from "node:stream/consumers";
import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { events, signDelivery } from "unpoll-webhooks/testing";
import { onTestFinished } from "vitest";

export const SECRET = "test-secret-5d1c0b7e";
export const TRICKY_TEXT = 'Déjà vu / 🧑🏽‍🚀 "日本語"';

export const signed = (payload = events.text(TRICKY_TEXT), options = {}) =>
  signDelivery(payload, { secret: SECRET, ...options });

export const forged = (payload = events.text()) => signed(payload, { secret: "another" });

/** Listens on loopback until the test ends, and gives the webhook's URL. */
export async function serve(serverOrListener) {
  const server =
    typeof serverOrListener === "function" ? http.createServer(serverOrListener) : serverOrListener;
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections?.();
  });
  return `http://127.0.0.1:${server.address().port}/webhook`;
}

async function occupy(port) {
  const server = net.createServer().unref();
  await once(server.listen(port, "127.0.0.1"), "listening");
  return server;
}

/**
 * A port that stays free for this process. It lies below those that the system hands out, and the
 * odd port after it is held as a lock against the other test files.
 */
export async function freePort() {
  for (;;) {
    const port = 2 * randomInt(10_000, 16_000);
    try {
      await occupy(port + 1);
      await once((await occupy(port)).close(), "close");
      return port;
    } catch (error) {
      if (error.code !== "EADDRINUSE") throw error;
    }
  }
}

/** Posts a delivery; with `chunks`, piece by piece and with no declared length. */
export async function post(url, { body, headers }, { chunks, ...options } = {}) {
  const request = http.request(url, { method: "POST", headers, agent: false, ...options });
  const answered = once(request, "response");
  request.on("error", () => {});
  for (const chunk of chunks ?? []) {
    request.write(chunk);
    await sleep(2);
  }
  request.end(chunks ? undefined : body);
  const [response] = await answered;
  const bytes = await buffer(response);
  const content = response.headers["content-encoding"] ? "" : `${bytes}`;
  const json =
    response.headers["content-type"]?.includes("json") && content ? JSON.parse(content) : undefined;
  return {
    status: response.statusCode,
    headers: response.headers,
    bytes,
    text: content,
    json,
    code: json?.error,
  };
}

/** Sends a request's head, and leaves its body to the caller. */
export async function openRequest(url, headers, socketOptions = {}) {
  const { port, pathname } = new URL(url);
  const socket = net.connect({ port, host: "127.0.0.1", ...socketOptions });
  let received = "";
  socket.on("data", (chunk) => {
    received += chunk;
  });
  socket.on("error", () => {});
  const closed = new Promise((resolve) => socket.on("close", resolve));
  onTestFinished(() => void socket.destroy());
  await once(socket, "connect");
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  socket.write(`POST ${pathname} HTTP/1.1\r\nhost: localhost\r\n${lines.join("")}\r\n`);
  return { socket, closed, received: () => received };
}

/** Sends a whole delivery, and gives a function that hangs up and waits for the server to notice. */
export async function postAndHold(url, { body, headers }) {
  const { socket, closed } = await openRequest(url, {
    ...headers,
    "content-length": Buffer.byteLength(body),
  });
  socket.write(body);
  return async () => {
    // The server answers by closing its side, and has told its app by the next turn.
    socket.end();
    await closed;
    await setImmediate();
  };
}

export function gate() {
  const controls = {};
  controls.passed = new Promise((open, fail) => Object.assign(controls, { open, fail }));
  return controls;
}

import { connect } from "node:net";
import { now } from "./clock.ts";

const STALL_MS = 30_000;

interface LoadOptions {
  staysAwake?: boolean;
  /** The mean pause after an answer. It varies, so as not to fall in step with a server's timer. */
  pauseMs?: number;
  onAnswer?(index: number, sentAt: number): void;
}

/** Sends ready-made requests over keep-alive connections, one at a time on each. Counts the statuses. */
export async function load(
  port: number,
  requests: readonly Buffer[],
  connections = 32,
  { staysAwake = true, pauseMs = 0, onAnswer }: LoadOptions = {},
): Promise<Map<number, number>> {
  const statuses = new Map<number, number>();
  let next = 0;

  const connection = (): Promise<void> =>
    new Promise((resolve, reject) => {
      let [answer, index, sentAt] = ["", 0, 0];
      const sendNext = (): void => {
        [index, sentAt] = [next++, now()];
        const request = requests[index];
        if (request) socket.write(request);
        else resolve(void socket.destroy());
      };
      const onBytes = (length: number, bytes: Uint8Array): boolean => {
        answer += (bytes as Buffer).toString("latin1", 0, length);
        if (isComplete(answer)) {
          const status = Number(answer.slice(9, 12));
          statuses.set(status, (statuses.get(status) ?? 0) + 1);
          answer = "";
          onAnswer?.(index, sentAt);
          if (pauseMs && next < requests.length) setTimeout(sendNext, 2 * pauseMs * Math.random());
          else sendNext();
        }
        return true;
      };
      const onread = { buffer: Buffer.alloc(4096), callback: onBytes };
      const socket = connect({ port, host: "127.0.0.1", noDelay: true, onread }, sendNext);
      socket
        .on("error", reject)
        .on("end", () => reject(new Error("The server closed a connection")));
      socket.setTimeout(STALL_MS, () => socket.destroy(new Error("The server stalled")));
    });

  // If this process slept, each answer would have to wake it. The server pays for that, and the
  // slower it is the more often, which would exaggerate every difference. But a database needs
  // the core that staying awake takes.
  const stayAwake = (): void => {
    awake = setImmediate(stayAwake);
  };
  let awake = staysAwake ? setImmediate(stayAwake) : undefined;
  await Promise.all(Array.from({ length: connections }, connection)).finally(() =>
    clearImmediate(awake),
  );
  return statuses;
}

function isComplete(answer: string): boolean {
  const headEnd = answer.indexOf("\r\n\r\n");
  if (headEnd < 0) return false;
  const declared = /content-length: (\d+)/i.exec(answer);
  return declared
    ? answer.length >= headEnd + 4 + Number(declared[1])
    : answer.endsWith("0\r\n\r\n");
}

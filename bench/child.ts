import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import type { AddressInfo, Server } from "node:net";

export interface Child<Report> {
  port: number;
  process: ChildProcess;
  report(): Promise<Report>;
}

/** Starts a server in a process of its own, which must call `serveParent`. */
export async function startChild<Report>(
  file: URL,
  args: string[],
  nodeFlags: string[] = [],
): Promise<Child<Report>> {
  const child = fork(file, args, { execArgv: [...process.execArgv, ...nodeFlags] });
  const exited = once(child, "exit").then(([code]) =>
    Promise.reject(new Error(`${args.join(" ")} exited with ${code}`)),
  );
  const next = async <Message>(): Promise<Message> =>
    (await Promise.race([once(child, "message"), exited]))[0];
  return {
    port: await next<number>(),
    process: child,
    report() {
      child.send("report");
      return next<Report>();
    },
  };
}

/** Listens on loopback, answers the parent's calls for a report, and ends with the parent. */
export async function serveParent(server: Server, report: () => object): Promise<void> {
  await once(server.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }), "listening");
  process.on("message", () => process.send?.(report())).on("disconnect", () => process.exit());
  process.send?.((server.address() as AddressInfo).port);
}

import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import type { AddressInfo, Server } from "node:net";
import { defer } from "./scope.ts";

export interface Child<Report> {
  port: number;
  process: ChildProcess;
  report(question?: string): Promise<Report>;
}

type Reporter = (question: string) => object | Promise<object>;

/** Starts a server in a process of its own, which must call `serveParent` or `answerParent`. */
export async function startChild<Report>(
  file: URL,
  args: string[],
  nodeFlags: string[] = [],
  execPath = process.execPath,
): Promise<Child<Report>> {
  const child = fork(file, args, { execPath, execArgv: [...process.execArgv, ...nodeFlags] });
  const exit = once(child, "exit");
  defer(() => child.kill("SIGKILL") && exit);
  const exited = exit.then(([code]) =>
    Promise.reject(new Error(`${args.join(" ")} exited with ${code}`)),
  );
  const next = async <Message>(): Promise<Message> =>
    (await Promise.race([once(child, "message"), exited]))[0];
  return {
    port: await next<number>(),
    process: child,
    report(question = "report") {
      child.send(question);
      return next<Report>();
    },
  };
}

/** Tells the parent the port, answers its calls for a report, and ends with it. */
export function answerParent(port: number, report: Reporter): void {
  process
    .on("message", async (question: string) => process.send?.(await report(question)))
    .on("disconnect", () => process.exit());
  process.send?.(port);
}

export async function serveParent(server: Server, report: Reporter): Promise<void> {
  await once(server.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }), "listening");
  answerParent((server.address() as AddressInfo).port, report);
}

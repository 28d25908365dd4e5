import { setTimeout as sleep } from "node:timers/promises";
import { checkedNamespace } from "@unpoll-webhooks/core";
import type { Inbox } from "@unpoll-webhooks/inbox";
import { CommandError } from "../command.ts";
import { failureLine } from "./error-line.ts";
import { CLOSE_GRACE_MS, type Link } from "./protocol.ts";
import type { Selection, Target } from "./target.ts";

const failure =
  (what: string) =>
  (error: unknown): never => {
    throw new CommandError(failureLine(what, error), 1);
  };

const cannotOpen = failure("cannot open the inbox");

/** The inbox in a SQLite file or at a URL. */
export async function databaseLink({ kind, place }: Target, selection: Selection): Promise<Link> {
  const { schema, allowEmpty } = selection;
  const namespace = checkedNamespace(selection.namespace ?? "default", "--namespace");
  // Apart, or the build would put both databases' code in the file that each entry loads.
  const { database } = await (kind === "postgres"
    ? import("./postgres.ts")
    : import("./sqlite.ts"));
  let inbox: Inbox;
  try {
    inbox = database.open(place, namespace, schema);
  } catch (error) {
    // A URL is only checked here, whereas a file is opened.
    throw kind === "postgres" ? error : cannotOpen(error);
  }

  async function namespaceInstead(): Promise<string | null> {
    // The inbox goes first, since it can tell what is wrong with the tables.
    const failed = await inbox.failed({ limit: 1 });
    if (failed.length > 0 || allowEmpty) return null;
    return (await database.survey(place, namespace, schema)).other;
  }

  return {
    async open() {
      const other = await namespaceInstead().catch(cannotOpen);
      if (other === null) return;
      throw new CommandError(
        `there is no such inbox: the namespace ${JSON.stringify(namespace)} holds nothing, while ${JSON.stringify(other)} is in use. Check --namespace, or add --allow-empty if it is new or has been quiet.`,
        1,
      );
    },
    call: (method, argument) =>
      inbox[method](argument as never).catch(failure(`inbox.${method}() failed`)),
    close: () => Promise.race([inbox.close(), sleep(CLOSE_GRACE_MS)]),
  };
}

import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import { CommandError } from "../command.ts";

/** Where the inbox is. No error quotes it, since it may hold a password. */
export interface Target {
  kind: "postgres" | "sqlite" | "module";
  /** A URL or an absolute path. */
  place: string;
}

/** The flags that choose among the inboxes of one database. */
export interface Selection {
  namespace: string | undefined;
  schema: string | undefined;
  allowEmpty: boolean;
}

export const isPostgresUrl = (text: string): boolean => /^\s*postgres(ql)?:\/\//.test(text);

/** A raw /, ? or # ends the host early, and part of the password would then be taken for one. */
const SPLIT_PASSWORD = /^[^/]*\/\/[^/?#]*(\/[^?]*|\?[^=]*|#.*)@/;

export async function findTarget(text: string, selection: Selection): Promise<Target> {
  if (isPostgresUrl(text)) {
    if (!SPLIT_PASSWORD.test(text)) return { kind: "postgres", place: text };
    throw new CommandError("percent-encode the URL's password, or give it in PGPASSWORD.");
  }
  if (text === "" || text.includes("://")) {
    throw new CommandError("INBOX must be a SQLite file, a postgres:// URL or a module's path.");
  }
  const kind = /\.[cm]?[jt]sx?$/i.test(text) ? "module" : "sqlite";
  if (selection.schema !== undefined) {
    throw new CommandError("--schema goes only with a postgres:// URL.");
  }
  if (kind === "module" && selection.namespace !== undefined) {
    throw new CommandError("MODULE sets its own namespace, so leave --namespace out.");
  }
  const found = await stat(text).catch(({ code }) => {
    throw new CommandError(
      `there is no such inbox (${code}). Check the path, and the folder that a relative path starts from.`,
      1,
    );
  });
  if (!found.isFile()) throw new CommandError("INBOX is not a file. Give the file's own path.");
  return { kind, place: resolve(text) };
}

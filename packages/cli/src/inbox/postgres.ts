import { deadlineIn, type Layout, postgresDriver } from "@unpoll-webhooks/database";
import { inboxSql, postgresInbox } from "@unpoll-webhooks/inbox";
import { type Database, READ_MS, type Survey, surveyStatement, USER } from "./namespaces.ts";

/** Finds the inbox's tables, and has nothing to make. */
const AS_FOUND: Layout = {
  tables: ["unpoll_inbox_format"],
  isCurrent: "true",
  create: "",
  lock: "unpoll_inbox",
};

function text(home: string): string {
  const found = surveyStatement(`${home}.unpoll_inbox_`, "$1::text");
  return `SELECT (SELECT to_json(found) FROM (${found}) AS found)::text AS result`;
}

export const database: Database = {
  open: (url, namespace, schema) => postgresInbox(url, { namespace, schema }),
  survey(url, namespace, schema) {
    const driver = postgresDriver(url, { user: USER, layout: AS_FOUND, schema, forbidden: "" });
    return driver.query<Survey>({ text }, [namespace], deadlineIn(READ_MS)).finally(driver.close);
  },
};

export { inboxSql };

import { ignore } from "@unpoll-webhooks/core";
import { deadlineIn, sqliteDriver } from "@unpoll-webhooks/database";
import { sqliteInbox } from "@unpoll-webhooks/inbox";
import { type Database, READ_MS, type Survey, surveyStatement, USER } from "./namespaces.ts";

const SURVEY = `WITH given (name) AS (SELECT ?)
  ${surveyStatement("unpoll_inbox_", "(SELECT name FROM given)")}`;

export const database: Database = {
  open: (path, namespace) => sqliteInbox(path, { namespace }),
  survey(path, namespace) {
    // With `missing`, the driver leaves the file's journal mode as it is.
    const missing = (): Error => new Error("Its file has gone.");
    const driver = sqliteDriver(path, { user: USER, setUp: ignore, missing });
    return driver
      .read((prepare) => prepare(SURVEY).get(namespace) as Survey, deadlineIn(READ_MS))
      .finally(driver.close);
  },
};

// The inbox or a store on the app's own client, from this release or an earlier one.

import type { DedupeStore, Inbox } from "unpoll-webhooks";
import type * as postgres from "unpoll-webhooks/postgres";
import type * as sqlite from "unpoll-webhooks/sqlite";
import { isPostgres, openPool, openSqlite } from "../clients.ts";
import type { Settings } from "./receiver.ts";

export async function onClient({
  address,
  release,
}: Settings): Promise<{ inbox(): Inbox; store(): DedupeStore }> {
  const name = isPostgres(address) ? "postgres" : "sqlite";
  const library: typeof postgres & typeof sqlite = await import(
    release ? `${release}/dist/${name}.mjs` : `unpoll-webhooks/${name}`
  );
  const options = { quietSeconds: 0 };
  return isPostgres(address)
    ? {
        inbox: () => library.postgresInbox(openPool(address), options),
        store: () => library.postgresStore(openPool(address)),
      }
    : {
        inbox: () => library.sqliteInbox(openSqlite(address), options),
        store: () => library.sqliteStore(openSqlite(address)),
      };
}

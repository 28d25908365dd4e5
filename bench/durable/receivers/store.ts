import { postgresStore } from "unpoll-webhooks/postgres";
import { sqliteStore } from "unpoll-webhooks/sqlite";
import { isPostgres, openPool, openSqlite } from "../clients.ts";
import type { StartReceiver } from "./receiver.ts";

export const start: StartReceiver = ({ address }, handle) => {
  const store = isPostgres(address)
    ? postgresStore(openPool(address))
    : sqliteStore(openSqlite(address));
  return { options: { dedupe: { store }, onEvent: (event) => handle(event) } };
};

import { postgresStore } from "unpoll-webhooks/postgres";
import { sqliteStore } from "unpoll-webhooks/sqlite";
import { isPostgres } from "../clients.ts";
import { onClient } from "./library.ts";
import type { StartReceiver } from "./receiver.ts";

export const start: StartReceiver = async (settings, handle) => {
  const { address, sharesClient } = settings;
  const open = isPostgres(address) ? postgresStore : sqliteStore;
  const store = sharesClient ? (await onClient(settings)).store() : open(address);
  return { options: { dedupe: { store }, onEvent: (event) => handle(event) } };
};

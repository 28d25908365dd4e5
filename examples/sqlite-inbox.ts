// A whole bot for one machine. Talk to it with `unpoll-webhooks chat`.
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import express from "express";
// libsql needs no compiler. better-sqlite3 and node:sqlite work too.
import Database from "libsql";
import { unpollWebhook } from "unpoll-webhooks/express";
import { sqliteInbox } from "unpoll-webhooks/sqlite";
import { askModel, send } from "./slow-agent.ts";

const database = new Database(process.env.INBOX_PATH ?? "inbox.db", { timeout: 2000 });
database.exec("PRAGMA journal_mode = WAL");
const inbox = sqliteInbox(database);

// The 200 goes out once the event is on disk.
const webhook = unpollWebhook({ secret: process.env.UNPOLL_WEBHOOK_SECRET, onEvent: inbox.add });
const server = express()
  .post("/webhook", webhook)
  .listen(Number(process.env.PORT ?? 3000), "127.0.0.1");
await once(server, "listening");

const worker = inbox.work(
  async ({ from, messages, signal }) => send(from, await askModel(messages, signal)),
  { leaseSeconds: Number(process.env.LEASE_SECONDS ?? 15) },
);

async function shutDown(): Promise<void> {
  server.close();
  await Promise.all([webhook.drain(), worker.stop({ timeoutSeconds: 20 })]);
  server.closeAllConnections();
  database.close();
}
process.once("SIGTERM", shutDown).once("SIGINT", shutDown);
console.log(`listening on http://127.0.0.1:${(server.address() as AddressInfo).port}/webhook`);

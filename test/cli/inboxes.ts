// Real inboxes for the command to work on.
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { Client } from "pg";
import { postgresInbox } from "unpoll-webhooks/postgres";
import { sqliteInbox } from "unpoll-webhooks/sqlite";
import { events } from "unpoll-webhooks/testing";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { hasPostgres, startPostgres } from "../support/databases.ts";
import { fromRoot, scratchFolder } from "../support/processes.ts";

export const AGENT = "11111111-1111-4111-8111-111111111111";
export const OTHER_AGENT = "22222222-2222-4222-8222-222222222222";
/** Exports the inbox at INBOX_URL. */
export const MODULE = fromRoot("test/cli/fixtures/inbox.mjs");

export const newFile = () => join(scratchFolder(), "inbox.db");

export async function query(url, text) {
  const client = new Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** Starts one server for a test file, and gives a function that makes a database there. */
export function postgresForFile() {
  if (!hasPostgres()) return undefined;
  let server: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => {
    server = await startPostgres();
  });
  afterAll(() => server.stop());
  return async (name = `db_${randomUUID().slice(0, 8)}`) => {
    await query(server.url, `CREATE DATABASE ${name}`);
    return server.url.replace(/postgres$/, name);
  };
}

export function inboxAt(place, options = {}) {
  const open = place.startsWith("postgres:") ? postgresInbox : sqliteInbox;
  const inbox = open(place, { quietSeconds: 0, ...options });
  onTestFinished(() => inbox.close({ timeoutSeconds: 0 }));
  return inbox;
}

/** Its sender and its text both hold MARKER. */
export const message = (person, agent = AGENT) =>
  events.text(`MARKER\u001b[2J of ${person}`, {
    agent_id: agent,
    data: { from: `user:MARKER${person}` },
  });

/** Gives each message a turn of its own. */
export async function workThrough(inbox, messages, handler) {
  await Promise.all(messages.map(inbox.add));
  const worker = inbox.work(handler, { maxAttempts: 1, maxMessages: 1, onError() {} });
  await worker.idle();
  await worker.stop();
}

export const failTurns = (inbox, messages) =>
  workThrough(inbox, messages, () => Promise.reject(new Error("the model is down")));

export const aborted = (signal) =>
  new Promise((_resolve, reject) => signal.addEventListener("abort", () => reject(signal.reason)));

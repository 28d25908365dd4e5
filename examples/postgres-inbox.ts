// One replica. Start as many as you like on the same DATABASE_URL, each with its own PORT: any of
// them may receive a message and any may answer it, and a conversation still has one turn at a time.
import Fastify from "fastify";
import { Pool } from "pg";
import { unpollPlugin } from "unpoll-webhooks/fastify";
import { postgresInbox } from "unpoll-webhooks/postgres";
import { askModel, send } from "./slow-agent.ts";

const pool = new Pool({ connectionString: process.env.DATABASE_URL });
// Without a listener, pg ends the process when an idle connection breaks.
pool.on("error", (error) => console.error(`postgres: ${error.message}`));
const inbox = postgresInbox(pool);

const app = Fastify().register(unpollPlugin, {
  path: "/webhook",
  secret: process.env.UNPOLL_WEBHOOK_SECRET,
  onEvent: inbox.add,
});
const origin = await app.listen({ port: Number(process.env.PORT ?? 3000), host: "127.0.0.1" });

const worker = inbox.work(
  async ({ from, messages, signal }) => send(from, await askModel(messages, signal)),
  { leaseSeconds: Number(process.env.LEASE_SECONDS ?? 15) },
);

async function shutDown(): Promise<void> {
  // A connection that never sends a request would keep the server open.
  setTimeout(() => app.server.closeAllConnections(), 10_000).unref();
  // A turn that is cut short goes straight to another replica.
  await Promise.all([app.close(), worker.stop({ timeoutSeconds: 20 })]);
  await pool.end();
}
process.once("SIGTERM", shutDown).once("SIGINT", shutDown);
console.log(`listening on ${origin}/webhook`);

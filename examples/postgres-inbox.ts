// One replica. Start as many as you like on the same DATABASE_URL, each with its own PORT: any of
// them may receive a message and any may answer it, and a conversation still has one turn at a time.
import Fastify from "fastify";
import { unpollPlugin } from "unpoll-webhooks/fastify";
import { postgresInbox } from "unpoll-webhooks/postgres";
import { send } from "./send.ts";
import { askModel } from "./slow-agent.ts";

const inbox = postgresInbox(process.env.DATABASE_URL);

const app = Fastify().register(unpollPlugin, {
  path: "/webhook",
  secret: process.env.UNPOLL_WEBHOOK_SECRET,
  onEvent: inbox.add,
});
const origin = await app.listen({ port: Number(process.env.PORT ?? 3000), host: "127.0.0.1" });

inbox.work(
  async ({ from, messages, step, once, signal }) => {
    const answer = await step("answer", () => askModel(messages, signal));
    await once("reply", () => send(from, answer));
  },
  { leaseSeconds: Number(process.env.LEASE_SECONDS ?? 15) },
);

async function shutDown(): Promise<void> {
  // A connection that never sends a request would keep the server open.
  setTimeout(() => app.server.closeAllConnections(), 5000).unref();
  await app.close();
  // A turn that is cut short goes straight to another replica.
  await inbox.close({ timeoutSeconds: 20 });
}
process.once("SIGTERM", shutDown).once("SIGINT", shutDown);
console.log(`listening on ${origin}/webhook`);

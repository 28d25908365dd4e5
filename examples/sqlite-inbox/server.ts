import Fastify from "fastify";
import { routeEvents } from "unpoll-webhooks";
import { unpollPlugin } from "unpoll-webhooks/fastify";
import { reply } from "../slow-agent.ts";
import { Inbox } from "./inbox.ts";
import { startWorker } from "./worker.ts";

const inbox = new Inbox(process.env.INBOX_PATH ?? "inbox.db");
const app = Fastify();

app.register(unpollPlugin, {
  path: "/webhook",
  secret: process.env.UNPOLL_WEBHOOK_SECRET,
  // Both writes can be repeated without harm.
  dedupe: false,
  // The 200 goes out only once the event is on disk.
  onEvent: routeEvents({
    message: (event) => inbox.add(event),
    status: (event) => inbox.addReceipt(event),
  }),
});

const origin = await app.listen({ port: Number(process.env.PORT ?? 3000), host: "127.0.0.1" });
const stopWorker = startWorker(inbox, reply);

async function shutDown(): Promise<void> {
  await app.close();
  await stopWorker();
  inbox.close();
}
process.once("SIGTERM", shutDown).once("SIGINT", shutDown);
console.log(`listening on ${origin}/webhook`);

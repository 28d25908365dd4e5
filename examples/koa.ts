import type { AddressInfo } from "node:net";
import Router from "@koa/router";
import Koa from "koa";
import { describeEvent } from "unpoll-webhooks";
import { getUnpollEvent, unpollWebhook } from "unpoll-webhooks/koa";

const router = new Router();

// The guard form: the route gives the answer, and only a 2xx records the event as handled.
router.post("/webhook", unpollWebhook(process.env.UNPOLL_WEBHOOK_SECRET), (ctx) => {
  const event = getUnpollEvent(ctx);
  console.log(`handled ${event.id}: ${describeEvent(event).kind}`);
  ctx.status = 200;
});

const app = new Koa().use(router.routes());
const server = app.listen(Number(process.env.PORT ?? 3000), "127.0.0.1", () => {
  console.log(`listening on http://127.0.0.1:${(server.address() as AddressInfo).port}/webhook`);
});

import type { AddressInfo } from "node:net";
import express from "express";
import { routeEvents } from "unpoll-webhooks";
import { unpollWebhook } from "unpoll-webhooks/express";

const app = express();

app.post(
  "/webhook",
  unpollWebhook({
    secret: process.env.UNPOLL_WEBHOOK_SECRET,
    onEvent: routeEvents({
      text: (event) =>
        console.log(`handled ${event.id}: ${event.data.text.body.length} characters`),
      status: (event) => console.log(`handled ${event.id}: ${event.data.status}`),
    }),
  }),
);

const server = app.listen(Number(process.env.PORT ?? 3000), "127.0.0.1", (error) => {
  if (error) throw error;
  console.log(`listening on http://127.0.0.1:${(server.address() as AddressInfo).port}/webhook`);
});

// One receiver, alone in its process.
import { createServer } from "node:http";
import { serveParent } from "../child.ts";
import { type Receiver, receivers, tally } from "./receivers.ts";

const [name, url] = process.argv.slice(2) as [Receiver, string];
await serveParent(createServer(await receivers[name](url)), () => tally);

// pnpm bench [SECTION...] [--host HOST]... [--traffic TRAFFIC]...
import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { durable } from "../durable/main.ts";
import { importTimes, installSizes } from "./footprint.ts";
import { deliveries, otherRoutes, parserFirst } from "./http.ts";
import { verifying } from "./verify.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    host: { type: "string", multiple: true },
    traffic: { type: "string", multiple: true },
  },
});

const sections: Record<string, () => unknown> = {
  verify: verifying,
  deliveries: () =>
    deliveries(
      (host, traffic) =>
        (values.host?.includes(host) ?? true) && (values.traffic?.includes(traffic) ?? true),
    ),
  "parser-first": parserFirst,
  "other-routes": otherRoutes,
  durable,
  imports: importTimes,
  size: installSizes,
};

console.log(`Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of positionals.length > 0 ? positionals : Object.keys(sections)) {
  const section = sections[name];
  if (!section)
    throw new Error(`Unknown section ${name}. Use: ${Object.keys(sections).join(", ")}`);
  await section();
}

// Runs the docs' own code blocks, so that they cannot drift from what is tested.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { transformSync } from "esbuild";
import { onTestFinished, vi } from "vitest";
import { freePort, SECRET } from "../support/http.ts";
import { fromRoot } from "../support/processes.ts";

/** A code block under a page's heading, as JavaScript. */
export function recipe(page, heading, index = 0) {
  const sections = readFileSync(fromRoot(`docs/${page}.md`), "utf8").split(/^## /m);
  const section = sections.find((text) => text.split(/\r?\n/)[0] === heading) ?? "";
  const block = [...section.matchAll(/^```ts\r?\n(.*?)^```/gms)][index];
  if (!block) throw new Error(`${page}.md has no block ${index} under "${heading}"`);
  const tsconfigRaw = { compilerOptions: { experimentalDecorators: true } };
  return transformSync(block[1], { loader: "ts", tsconfigRaw }).code;
}

export function replaceOnce(code, from, to) {
  if (code.split(from).length !== 2) throw new Error(`Expected one ${from} in:\n${code}`);
  return code.replace(from, () => to);
}

/** esbuild prints the docs' port, 3000, as 3e3. */
export const onLoopback = (code, port) =>
  code.includes("port: 3e3")
    ? replaceOnce(code, "port: 3e3", `port: ${port}, host: "127.0.0.1"`)
    : replaceOnce(code, "listen(3e3", `listen(${port}, "127.0.0.1"`);

/** Writes files where the hosts' packages resolve. `onEnd` is given the function that removes them. */
export function project(files, onEnd = onTestFinished) {
  const parent = fromRoot("test/hosts/.recipes");
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(join(parent, "app-"));
  onEnd(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** Runs a recipe in this process, with `names` standing for the reader's own code. */
export function importRecipe(code, names) {
  vi.stubEnv("UNPOLL_WEBHOOK_SECRET", SECRET);
  for (const [name, value] of Object.entries(names)) vi.stubGlobal(name, value);
  onTestFinished(() => void vi.unstubAllGlobals());
  return import(join(project({ "recipe.mjs": code }), "recipe.mjs"));
}

/** Runs a recipe whose `app` listens, and gives the webhook's URL. */
export async function serveRecipe(code, names) {
  const port = await freePort();
  const { app } = await importRecipe(`${onLoopback(code, port)}\nexport { app };`, names);
  onTestFinished(() => app.close());
  return `http://127.0.0.1:${port}/webhook`;
}

/** The reader's own code, for a recipe that runs in another process. A text of digits takes that many ms. */
export const withReaderCode = (code) => `import { memoryStore } from "unpoll-webhooks";
const store = memoryStore();
async function handle(event) {
  console.log("started", event.id);
  await new Promise((resolve) => setTimeout(resolve, Number(event.data.text.body) || 0));
  console.log("finished", event.id);
}
${code}`;

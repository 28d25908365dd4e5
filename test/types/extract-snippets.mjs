// Copies the docs' code blocks to where every library that they import resolves, for the compiler.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";

const root = new URL("../../", import.meta.url);
const folder = new URL("test/hosts/.snippets/", root);
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);

let count = 0;
for (const page of [
  "README.md",
  ...readdirSync(new URL("docs", root)).map((name) => `docs/${name}`),
]) {
  const blocks = readFileSync(new URL(page, root), "utf8").matchAll(/^```[jt]s\r?\n(.*?)^```/gms);
  for (const [, code] of blocks)
    writeFileSync(new URL(`${page.replace("/", "-")}-${++count}.ts`, folder), code);
}
if (count === 0) throw new Error("The docs have no snippets");

import { existsSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const prose = (page) => readFileSync(page, "utf8").replace(/```.*?```/gs, "");

/** A Markdown page's links to other files, as file: URLs. */
export function linksIn(page) {
  return [...prose(page).matchAll(/\]\(([^)]+)\)/g)]
    .map(([, target]) => new URL(target, pathToFileURL(page)).href)
    .filter((link) => link.startsWith("file:"));
}

export function leadsSomewhere(link) {
  const url = new URL(link);
  if (!existsSync(url)) return false;
  if (!url.hash) return true;
  return [...prose(url).matchAll(/^#+ (.*)/gm)].some(
    ([, title]) =>
      url.hash ===
      `#${title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-")}`,
  );
}

import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";

export const LONG = 60_000;
const SHORT = 400;

/** What every store must do. `open` gives a store; all that it gives share their data. */
export function storeContract(open) {
  const fresh = async () => ({
    store: await open(),
    key: `default:${randomUUID()}:${randomUUID()}`,
  });

  test("gives a key to one of many owners who ask at once", async () => {
    const { store, key } = await fresh();
    const stores = [store, await open()];
    const results = await Promise.all(
      Array.from({ length: 50 }, (_, n) => stores[n % 2].claim(key, `owner-${n}`, LONG)),
    );
    expect(results.sort()).toEqual(["claimed", ...Array(49).fill("in_progress")]);
  });

  test("lets an owner claim its own key again", async () => {
    const { store, key } = await fresh();
    await store.claim(key, "a", LONG);
    expect(await store.claim(key, "a", LONG)).toBe("claimed");
  });

  test("keeps a completed key through any release or renewal, for 100 years if asked", async () => {
    const { store, key } = await fresh();
    await store.claim(key, "a", LONG);
    await store.complete(key, 100 * 365 * 86_400_000);
    await store.release(key, "a");
    expect(await store.renew(key, "a", 1)).toBe(false);
    await sleep(5);
    expect([await store.claim(key, "a", LONG), await (await open()).claim(key, "b", LONG)]).toEqual(
      ["duplicate", "duplicate"],
    );
  });

  test("frees a key on its owner's release only, and a late renewal does not bring it back", async () => {
    const { store, key } = await fresh();
    await store.claim(key, "a", LONG);
    await store.release(key, "b");
    expect(await store.claim(key, "b", LONG)).toBe("in_progress");
    await store.release(key, "a");
    expect(await store.renew(key, "a", LONG)).toBe(false);
    expect(await store.claim(key, "b", LONG)).toBe("claimed");
  });

  test("ends leases and retention on time, unless renewed", async () => {
    const { store, key } = await fresh();
    const [lapsed, renewed, forgotten] = ["lapsed", "renewed", "forgotten"].map(
      (name) => key + name,
    );
    await store.claim(lapsed, "a", SHORT);
    await store.complete(forgotten, SHORT);
    await store.claim(renewed, "a", SHORT);
    expect(await store.renew(renewed, "a", LONG)).toBe(true);
    await sleep(SHORT + 50);
    const results = await Promise.all(
      [lapsed, renewed, forgotten].map((name) => store.claim(name, "b", LONG)),
    );
    expect(results).toEqual(["claimed", "in_progress", "claimed"]);
  });

  test("lets a stale owner complete, but not renew or release its successor's claim", async () => {
    const { store, key } = await fresh();
    await store.claim(key, "stale", 1);
    await sleep(20);
    expect(await store.claim(key, "successor", LONG)).toBe("claimed");
    expect(await store.renew(key, "stale", LONG)).toBe(false);
    await store.release(key, "stale");
    expect(await store.claim(key, "third", LONG)).toBe("in_progress");
    await store.complete(key, LONG);
    await store.release(key, "successor");
    expect(await store.claim(key, "third", LONG)).toBe("duplicate");
  });

  test("gives each of many different calls made at once its own result", async () => {
    const { store, key } = await fresh();
    await Promise.all(
      ["renewed", "released", "done"].map((name) => store.claim(key + name, "a", LONG)),
    );
    const results = await Promise.all([
      store.renew(`${key}renewed`, "a", LONG),
      store.renew(`${key}renewed`, "b", LONG),
      store.claim(`${key}renewed`, "b", LONG),
      store.renew(`${key}unknown`, "a", LONG),
      store.claim(`${key}new`, "b", LONG),
      store.release(`${key}released`, "a"),
      store.complete(`${key}done`, LONG),
      store.complete(`${key}done`, LONG),
    ]);
    expect(results.slice(0, 5)).toEqual([true, false, "in_progress", false, "claimed"]);
    const later = ["released", "done", "unknown"].map((name) => store.claim(key + name, "c", LONG));
    expect(await Promise.all(later)).toEqual(["claimed", "duplicate", "claimed"]);
  });

  test("treats a key as text, letter case included", async () => {
    const { store, key } = await fresh();
    const hostile = `'"); DROP TABLE unpoll_dedupe; -- {x} $1 ? é🙂 ${key}`;
    await store.complete(hostile, LONG);
    expect(await store.claim(hostile, "a", LONG)).toBe("duplicate");
    expect(await store.claim(hostile.toLowerCase(), "a", LONG)).toBe("claimed");
  });
}

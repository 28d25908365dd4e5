// Stands in for a slow model that can call tools. It needs no account or key.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { wrapLanguageModel } from "ai";

type Model = ReturnType<typeof wrapLanguageModel>;
type Prompt = Parameters<Model["doGenerate"]>[0]["prompt"];
type Content = Awaited<ReturnType<Model["doGenerate"]>>["content"][number];

const textsOf = (prompt: Prompt): string[] =>
  prompt
    .flatMap((message) => (message.role === "user" ? message.content : []))
    .map((part) => (part.type === "text" ? part.text : ""));

function answer(prompt: Prompt): Content {
  const last = prompt.at(-1);
  const [result] = last?.role === "tool" ? last.content : [];
  if (result?.type === "tool-result" && result.output.type === "text") {
    const { value } = result.output;
    const details = "We hold a table for 15 minutes.\n\nWrite here if your plans change.";
    return { type: "text", text: value.includes("is booked") ? `${value}\n\n${details}` : value };
  }
  const latest = textsOf(
    prompt.slice(prompt.findLastIndex(({ role }) => role !== "user") + 1),
  ).join(" ");
  if (/\bbook\b/i.test(latest) && !/\bcancel\b/i.test(latest)) {
    const input = JSON.stringify({ people: Number(/[1-9]\d*/.exec(latest)?.[0] ?? 2) });
    // As with a real model, the id is new on every call.
    return { type: "tool-call", toolCallId: `call_${randomUUID()}`, toolName: "book", input };
  }
  return {
    type: "text",
    text: `I can book a table. So far you said: ${textsOf(prompt).join(" / ")}`,
  };
}

export const scriptedModel: Model = {
  specificationVersion: "v3",
  provider: "example",
  modelId: "scripted",
  supportedUrls: {},
  async doGenerate({ prompt, abortSignal }) {
    console.log("model called");
    await sleep(Number(process.env.AGENT_DELAY_MS ?? 2000), undefined, { signal: abortSignal });
    console.log("model answered");
    const content = answer(prompt);
    return {
      content: [content],
      finishReason: { unified: content.type === "text" ? "stop" : "tool-calls", raw: undefined },
      usage: {
        inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
        outputTokens: { total: 0, text: 0, reasoning: 0 },
      },
      warnings: [],
    };
  },
  doStream: () => Promise.reject(new Error("The scripted model does not stream.")),
};

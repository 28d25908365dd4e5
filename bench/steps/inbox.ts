import { openInbox } from "../durable/clients.ts";
import { answer, remembering, type StartContender } from "./work.ts";

export const inboxWith =
  (kind: "step" | "once", concurrency: number): StartContender =>
  async (address, onHandled) => {
    const inbox = openInbox(address);
    await inbox.ready();
    const worker = inbox.work<string[]>(
      async (turn) => {
        const line = await turn.step("answer", answer);
        await turn[kind]("reply", () => onHandled(turn.messages[0].id));
        turn.setState(remembering(turn.state, line));
      },
      { maxMessages: 1, concurrency },
    );
    return { add: inbox.add, recorded: worker.idle };
  };

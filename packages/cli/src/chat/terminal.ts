import { clearScreenDown, createInterface, cursorTo, moveCursor } from "node:readline";
import { inputLines } from "../input.ts";

export const PROMPT = "you> ";

export interface Terminal {
  /** Whether a person is typing at a prompt. */
  interactive: boolean;
  lines: AsyncIterable<string>;
  /** Runs `print` without disturbing a half-typed line. */
  show(print: () => void): void;
}

export function openTerminal(json: boolean): Terminal {
  if (process.stdin.isTTY && process.stdout.isTTY && !json) return promptingTerminal();
  return { interactive: false, lines: inputLines(), show: (print) => print() };
}

function promptingTerminal(): Terminal {
  const { stdin, stdout } = process;
  // With no SIGINT listener, Ctrl+C closes it as Ctrl+D does.
  const editor = createInterface({ input: stdin, output: stdout, prompt: PROMPT });
  let open = true;

  function erasePrompt(): number {
    const { rows } = editor.getCursorPos();
    moveCursor(stdout, 0, -rows);
    cursorTo(stdout, 0);
    clearScreenDown(stdout);
    return rows;
  }

  editor.on("close", () => {
    erasePrompt();
    open = false;
  });

  // After Ctrl+Z and fg, readline leaves its input paused, where not even Ctrl+C is heard.
  editor.on("SIGCONT", () => editor.resume());

  async function* lines(): AsyncGenerator<string> {
    try {
      editor.prompt();
      for await (const line of editor) {
        if (line.trim() !== "") yield line;
        if (open) editor.prompt(true);
      }
    } finally {
      if (open) editor.close();
    }
  }

  function show(print: () => void): void {
    if (!open) return print();
    const rows = erasePrompt();
    print();
    // To redraw a wrapped line, readline first moves up by the rows that it had.
    stdout.write("\n".repeat(rows));
    editor.prompt(true);
  }

  return { interactive: true, lines: lines(), show };
}

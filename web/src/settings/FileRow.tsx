import { useState } from "preact/hooks";
import { messageOf } from "../api/http";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { Setting } from "./parts";

interface Props {
  name: string;
  example: string;
  disabled: boolean;
  onChoose: (path: string) => Promise<unknown>;
}

/** As a file manager or a terminal copies it: maybe as a URL, or between quotes. */
function pathFrom(text: string): string {
  const path = text.trim().replace(/^(["'])(.*)\1$/, "$2");
  return path.startsWith("file://") ? decodeURIComponent(new URL(path).pathname) : path;
}

/** Takes weights by their path, since a browser's file chooser does not give one. */
export function FileRow({ name, example, disabled, onChoose }: Props) {
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState<string | null>(null);
  const choose = async () => {
    setRefusal(null);
    try {
      await onChoose(pathFrom(text));
      setText("");
    } catch (error) {
      setRefusal(messageOf(error));
    }
  };
  return (
    <Setting
      name={name}
      text="Hone runs it from where it is."
      below={refusal && <Notice tone="error" text={refusal} />}
    >
      <form
        class="file-form"
        onSubmit={(event) => {
          event.preventDefault();
          void choose();
        }}
      >
        <label class="field">
          <span class="spoken">Path of the file</span>
          <input
            class="mono"
            value={text}
            placeholder={example}
            disabled={disabled}
            aria-invalid={refusal !== null}
            required
            pattern=".*\S.*"
            autocomplete="off"
            spellcheck={false}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <Button submit disabled={disabled}>
          Use this file
        </Button>
      </form>
    </Setting>
  );
}

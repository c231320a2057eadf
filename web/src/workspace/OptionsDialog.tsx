import type { Options } from "../api/types";
import { Dialog } from "../ui/dialogs";
import type { Workspace } from "./workspace";

const C_STANDARDS = ["c89", "c99", "c11", "c17", "c23"];
const CPP_STANDARDS = ["c++11", "c++14", "c++17", "c++20", "c++23"];

export function OptionsDialog({ workspace }: { workspace: Workspace }) {
  const { options } = workspace.session.peek();

  const save = (field: (name: keyof Options) => string) =>
    workspace.change({
      options: {
        c_standard: field("c_standard"),
        cpp_standard: field("cpp_standard"),
        flags: field("flags"),
        arguments: field("arguments"),
      },
    });

  const choice = (name: keyof Options, label: string, values: string[]) => (
    <label class="field">
      {label}
      <select name={name}>
        {values.map((value) => (
          <option key={value} value={value} selected={value === options[name]}>
            {value.toUpperCase()}
          </option>
        ))}
      </select>
    </label>
  );
  const words = (name: keyof Options, label: string, example: string) => (
    <label class="field">
      {label}
      <input
        class="mono"
        name={name}
        defaultValue={options[name]}
        placeholder={example}
        autocomplete="off"
        spellcheck={false}
      />
    </label>
  );

  return (
    <Dialog title="Session options" submit={{ label: "Save", run: save }}>
      <div class="field-pair">
        {choice("c_standard", "C standard", C_STANDARDS)}
        {choice("cpp_standard", "C++ standard", CPP_STANDARDS)}
      </div>
      {words("flags", "Compiler flags", "-O2 -DDEBUG")}
      {words("arguments", "Program arguments", 'data.txt "two words"')}
      <p>Flags and arguments are split at spaces, as in a shell. Quotes keep words together.</p>
    </Dialog>
  );
}

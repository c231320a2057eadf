import { useRef } from "preact/hooks";
import { size } from "../base/format";
import { route } from "../shell/route";
import { Button } from "../ui/Button";
import { askForName, askToConfirm } from "../ui/dialogs";
import { Icon } from "../ui/Icon";
import { Menu, type MenuItem } from "../ui/Menu";
import type { Files } from "./files";
import { upload } from "./upload";

function fileItems(files: Files, name: string): MenuItem[] {
  const rename = () =>
    askForName({
      title: "Rename file",
      verb: "Rename",
      initial: name,
      run: (to) => files.rename(name, to),
    });
  const remove = () =>
    askToConfirm({
      title: "Delete this file?",
      text: `“${name}” will be removed from this session.`,
      verb: "Delete",
      run: () => files.remove(name),
    });
  return [
    { label: "Rename", icon: "pencil", run: rename },
    { label: "Download", icon: "download", run: () => files.download(name) },
    { label: "Delete", icon: "trash", danger: true, run: remove },
  ];
}

export function FilesPane({ files }: { files: Files }) {
  const picker = useRef<HTMLInputElement>(null);
  const entries = files.entries.value;
  const create = () =>
    askForName({ title: "New file", verb: "Create", run: (name) => files.create(name) });
  return (
    <>
      <div class="pane-bar">
        <h2>Files</h2>
        <Button icon="plus" label="New file" onClick={create} />
        <Button icon="upload" label="Upload files" onClick={() => picker.current?.click()} />
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget }) => {
            upload(files, [...(currentTarget.files ?? [])]);
            currentTarget.value = "";
          }}
        />
      </div>
      {entries.length === 0 ? (
        <p class="files-empty">
          Drop data, headers or modules here for your code to use. Files that it writes appear here
          too.
        </p>
      ) : (
        <ul class="files">
          {entries.map(({ name, size: bytes }) => (
            <li key={name} class="row">
              <button
                class="row-main"
                title={name}
                aria-current={route.value.file === name}
                onClick={() => files.show(name)}
              >
                <Icon name="file" />
                <span class="clipped">{name}</span>
                <span class="row-fact">{size(bytes)}</span>
              </button>
              <Menu label={`Actions for ${name}`} items={fileItems(files, name)} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

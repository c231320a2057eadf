import { useRef } from "preact/hooks";
import { size } from "../base/format";
import type { Homework } from "../homework/homework";
import { showIntake } from "../homework/IntakeForm";
import { route } from "../shell/route";
import { importFiles, isImportable } from "../transfer/ImportDialog";
import { Button } from "../ui/Button";
import { askForName, askToConfirm } from "../ui/dialogs";
import { Icon } from "../ui/Icon";
import { Menu, type MenuItem } from "../ui/Menu";
import { attempt } from "../ui/toasts";
import { picked } from "./delivery";
import type { Files } from "./files";
import { upload } from "./upload";

interface Props {
  files: Files;
  /** Null in an exercise's session. */
  homework: Homework | null;
}

function importItems({ files, homework }: Props, name: string): MenuItem[] {
  const arrival = async () => ({ files: [{ name, bytes: await files.read(name) }] });
  if (isImportable(name)) {
    const run = async () => importFiles((await arrival()).files);
    return [{ label: "Import as a session", icon: "upload", run }];
  }
  if (!homework || !/\.(pdf|docx|html?|md|txt|png|jpe?g|tiff?|zip)$/i.test(name)) return [];
  return /\.zip$/i.test(name)
    ? [{ label: "Unpack", icon: "folder", run: () => showIntake(homework, "starters", arrival) }]
    : [
        {
          label: "Use as the handout",
          icon: "handout",
          run: () => showIntake(homework, "handout", arrival),
        },
      ];
}

function fileItems(props: Props, name: string): MenuItem[] {
  const { files } = props;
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
    ...importItems(props, name),
    { label: "Delete", icon: "trash", danger: true, run: remove },
  ];
}

export function FilesPane(props: Props) {
  const { files } = props;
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
            const arrival = picked(currentTarget);
            attempt(async () => upload(files, (await arrival()).files));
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
              <Menu label={`Actions for ${name}`} items={fileItems(props, name)} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

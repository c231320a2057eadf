import { useEffect, useMemo, useRef } from "preact/hooks";
import { dispatchKey } from "../base/keys";
import { useCheckMarks } from "../checks/marks";
import { Editor } from "../editor/Editor";
import type { Homework } from "../homework/homework";
import { SaveTrouble } from "../saving/SaveTrouble";
import { Blank, Loading } from "../ui/Blank";
import { Button } from "../ui/Button";
import type { Files } from "./files";
import type { OpenFile } from "./openFile";

interface Props {
  files: Files;
  file: OpenFile;
  homework: Homework | null;
}

function Picture({ bytes, name }: { bytes: Blob; name: string }) {
  const address = useMemo(() => URL.createObjectURL(bytes), [bytes]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  return <img class="picture" src={address} alt={name} />;
}

function Content({ files, file, homework }: Props) {
  const { name } = file;
  const checkMarks = useCheckMarks(homework, { file: name });
  const content = file.content.value;
  switch (content.kind) {
    case "loading":
      return <Loading text={`Opening ${name}`} />;
    case "picture":
      return <Picture bytes={content.bytes} name={name} />;
    case "failed":
      return <Blank icon="alert" title={`Cannot open ${name}`} text={content.reason} />;
    case "download":
      return (
        <Blank icon="file" title={name} text={`${content.reason} Your code can still read it.`}>
          <Button icon="download" onClick={() => files.download(name)}>
            Download
          </Button>
        </Blank>
      );
    case "text":
      return (
        <>
          <SaveTrouble
            text={content.text}
            keepCopy={(ours) => files.create(files.freeNameLike(name), ours)}
          />
          <Editor
            text={content.text}
            syntax={name.slice(name.lastIndexOf(".") + 1)}
            label={`Text of ${name}`}
            focus={file.focus}
            checkMarks={checkMarks}
          />
        </>
      );
  }
}

export function FileView({ hidden, ...props }: Props & { hidden: boolean }) {
  const { file } = props;
  const frame = useRef<HTMLElement>(null);
  const onKeyDown = (event: KeyboardEvent) =>
    dispatchKey(
      event,
      event.target === frame.current
        ? { Enter: () => file.focus.give({}) }
        : { Escape: () => frame.current?.focus() },
    );
  return (
    <section
      ref={frame}
      class="file-view"
      aria-label={file.name}
      hidden={hidden}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <Content {...props} />
    </section>
  );
}

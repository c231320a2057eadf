import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { messageOf } from "../api/http";
import type { FileEntry } from "../api/types";
import { size } from "../base/format";
import { Loading } from "../ui/Blank";
import { Notice } from "../ui/Notice";
import { Difference, type Layout } from "./Difference";
import type { FileText, History } from "./history";

/** A file as one session had it at one point. */
export interface Version {
  history: History;
  at: number;
  file: FileEntry | undefined;
}

interface Props {
  name: string;
  before: Version;
  after: Version;
  layout?: Layout;
  brief?: boolean;
  /** Called when another pair of texts has been drawn. */
  onShown?: () => void;
}

async function load({ history, file, at }: Version): Promise<FileText | null> {
  if (!file) return null;
  return history.text(file, at).catch((error: unknown) => ({ absence: messageOf(error) }));
}

/** Keeps the texts that it has until the next ones have come, so that playing does not flicker. */
export function FileDifference({ name, before, after, onShown, ...look }: Props) {
  const [texts, setTexts] = useState<(FileText | null)[] | null>(null);
  useEffect(() => {
    let wanted = true;
    void Promise.all([before, after].map(load)).then((loaded) => wanted && setTexts(loaded));
    return () => (wanted = false);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- A version is known by its hash.
  }, [before.file?.hash, after.file?.hash]);
  useLayoutEffect(() => void (texts && onShown?.()), [texts, onShown]);

  if (!texts) return <Loading text={`Opening ${name}`} />;
  const absence = texts.findLast((text) => text && "absence" in text);
  if (absence && "absence" in absence) {
    const sizes = new Set([before, after].flatMap(({ file }) => (file ? size(file.size) : [])));
    return <Notice text={`${absence.absence} Size: ${[...sizes].join(", then ")}.`} />;
  }
  const [old = null, fresh = null] = texts.map((text) =>
    text && "text" in text ? text.text : null,
  );
  return (
    <Difference
      {...look}
      before={old}
      after={fresh}
      syntax={name.slice(name.lastIndexOf(".") + 1)}
      label={`Text of ${name}`}
    />
  );
}

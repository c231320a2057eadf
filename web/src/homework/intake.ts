// Turns what the learner brought into a handout and starter files.

import { hasCode, messageOf } from "../api/http";
import { api } from "../api/routes";
import type { Language } from "../api/types";
import type { Delivery, Upload } from "../files/delivery";
import { go, sessionAddress } from "../shell/route";
import { showToast } from "../ui/toasts";
import { openWorkspace } from "../workspace/workspace";
import type { Homework, Skipped } from "./homework";

const ALREADY_THERE = "The session has its own, and keeps it.";

const SOURCES: [Language, RegExp][] = [
  ["cpp", /\.(cc|cpp|cxx|hpp)$/i],
  ["c", /\.c$/i],
];

/** One import under way. */
export interface Job {
  signal?: AbortSignal;
  report: (step: string) => void;
}

interface Sorted {
  handout?: Upload;
  /** Whether the handout is only Hone's guess among several files. */
  guessed: boolean;
  zips: Upload[];
  others: Upload[];
}

function isZip({ name }: Upload): boolean {
  return /\.zip$/i.test(name);
}

/** Whether a drop on a session is meant as more than files to keep as they are. */
export function isAssignment({ files, folder }: Delivery, hasHandout: boolean): boolean {
  const isDocument = ({ name }: Upload) => /\.(pdf|docx)$/i.test(name);
  return folder !== undefined || files.some(isZip) || (!hasHandout && files.some(isDocument));
}

/** A folder is kept whole, as a zip is: with its handout, and with any zip in it unopened. */
async function sort({ files, folder }: Delivery, wantsHandout: boolean): Promise<Sorted> {
  const zips = folder ? [] : files.filter(isZip);
  const rest = files.filter((file) => !zips.includes(file));
  const guessed = folder !== undefined || files.length > 1;
  const found = guessed ? await api.handouts.find(rest.map(({ name }) => name)) : undefined;
  if (folder && found?.only_data) {
    const others = rest.map(({ name, bytes }) => ({ name: `${folder}/${name}`, bytes }));
    return { guessed, zips, others };
  }
  const likeliest = found ? rest.find(({ name }) => name === found.name) : rest[0];
  const handout = wantsHandout ? likeliest : undefined;
  return {
    handout,
    guessed,
    zips,
    others: folder ? rest : rest.filter((file) => file !== handout),
  };
}

/** Whether the fault lies with one file, so that the others can still be taken. */
function isRefusal(error: unknown): boolean {
  return hasCode(error, "invalid", "too_large", "conflict");
}

/** Sends the handout. A guess that cannot be read stays among the files, and is reported. */
async function read<T>(
  sorted: Sorted,
  skipped: Skipped[],
  job: Job,
  send: (handout: Upload) => Promise<T>,
) {
  const { handout, guessed, others } = sorted;
  if (!handout) return undefined;
  job.report(`Reading ${handout.name}`);
  return send(handout).catch((error: unknown) => {
    if (!guessed || !isRefusal(error)) throw error;
    skipped.push({ name: handout.name, reason: `Not taken as the handout. ${messageOf(error)}` });
    if (!others.includes(handout)) others.push(handout);
    return undefined;
  });
}

async function addStarters(
  { sessionId, files }: Homework,
  { zips, others }: Sorted,
  skipped: Skipped[],
  { signal, report }: Job,
): Promise<void> {
  const skip = (name: string) => (error: unknown) => {
    if (!isRefusal(error)) throw error;
    skipped.push({ name, reason: messageOf(error) });
  };
  for (const { name, bytes } of zips) {
    report(`Unpacking ${name}`);
    const reply = await api.handouts.add(sessionId, name, bytes, signal).catch(skip(name));
    skipped.push(...(reply?.skipped ?? []).map((name) => ({ name, reason: ALREADY_THERE })));
  }
  await files.refresh();
  for (const [index, { name, bytes }] of others.entries()) {
    signal?.throwIfAborted();
    report(`Adding file ${index + 1} of ${others.length}`);
    if (files.find(name)) skipped.push({ name, reason: ALREADY_THERE });
    else await api.files.write(sessionId, name, bytes).catch(skip(name));
  }
}

/** Whatever did arrive is shown, even if the rest did not. */
async function finish(
  homework: Homework,
  sorted: Sorted,
  skipped: Skipped[],
  job: Job,
  hashBefore?: string,
): Promise<void> {
  try {
    await addStarters(homework, sorted, skipped, job);
  } finally {
    await homework.files.refresh();
    await homework.checklist.refresh();
    homework.skipped.value = skipped;
    if (homework.handout.value?.hash !== hashBefore) homework.welcome();
  }
  job.signal?.throwIfAborted();
}

function sayIfNone({ handout }: Homework): void {
  const text =
    "Hone saw no handout among the files. If one is, choose “Use as the handout” in its menu.";
  if (!handout.value) showToast({ text });
}

export async function addToSession(
  homework: Homework,
  delivery: Delivery,
  wantsHandout: boolean,
  job: Job,
): Promise<void> {
  const skipped: Skipped[] = [];
  const before = homework.handout.value?.hash;
  const sorted = await sort(delivery, wantsHandout);
  await read(sorted, skipped, job, ({ name, bytes }) =>
    api.handouts.add(homework.sessionId, name, bytes, job.signal),
  );
  await finish(homework, sorted, skipped, job, before);
  if (wantsHandout) sayIfNone(homework);
}

/** With no handout, a zip starts the session, or else it starts empty. */
async function startWithoutHandout({ zips, others }: Sorted, title: string, job: Job) {
  const zip = zips.shift();
  if (zip) {
    job.report(`Unpacking ${zip.name}`);
    return api.handouts.start(zip.name, zip.bytes, job.signal);
  }
  const [language] = SOURCES.find(([, kind]) => others.some(({ name }) => kind.test(name))) ?? [];
  const session = await api.sessions.create(title);
  await api.cells.create(session.id, { content: "", language });
  return session;
}

export async function startSession(delivery: Delivery, job: Job): Promise<void> {
  const skipped: Skipped[] = [];
  const sorted = await sort(delivery, true);
  const { id } =
    (await read(sorted, skipped, job, ({ name, bytes }) =>
      api.handouts.start(name, bytes, job.signal),
    )) ?? (await startWithoutHandout(sorted, delivery.folder ?? "Starter files", job));
  const { homework } = await openWorkspace(id);
  if (homework) {
    await finish(homework, sorted, skipped, job);
    sayIfNone(homework);
  }
  go(sessionAddress(id));
}

/** Text exactly as it is, in a box that the keyboard can scroll. */
export function Raw({ text }: { text: string }) {
  return (
    <pre class="raw" tabIndex={0}>
      {text}
    </pre>
  );
}

import { keyNames } from "../base/keys";

export function Keys({ chord }: { chord: string }) {
  return (
    <span class="keys">
      {keyNames(chord).map((name) => (
        <kbd key={name}>{name}</kbd>
      ))}
    </span>
  );
}

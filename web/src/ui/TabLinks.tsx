interface Props {
  label: string;
  tabs: { name: string; address: string; current: boolean }[];
}

/** The views of a page, each with its address. */
export function TabLinks({ label, tabs }: Props) {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map(({ name, address, current }) => (
        <span key={address} class="tab">
          <a href={address} aria-current={current}>
            {name}
          </a>
        </span>
      ))}
    </nav>
  );
}

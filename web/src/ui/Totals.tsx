interface Figure {
  name: string;
  amount: number | string;
  of?: number;
}

export function Totals({ figures }: { figures: Figure[] }) {
  return (
    <dl class="panel totals">
      {figures.map(({ name, amount, of }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            {amount}
            {of !== undefined && <small> of {of}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

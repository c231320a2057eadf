import { useMemo } from "preact/hooks";
import type { Block, Sheet } from "../api/homeworkTypes";
import { Letters } from "./letters";
import type { Passage } from "./reader";

/** Deeper lists would leave their text no room in a pane. */
const MAX_INDENT = 4;

/** What is drawn as one thing: a block, or the rows of a table. */
interface Piece {
  first: number;
  blocks: [Block, ...Block[]];
  /** The page that begins with it, or 0. */
  page: number;
}

function piecesOf({ blocks }: Sheet): Piece[] {
  const pieces: Piece[] = [];
  let page = 1;
  for (const [index, block] of blocks.entries()) {
    const last = pieces.at(-1);
    const turns = block.page > page;
    if (block.kind === "row" && last?.blocks[0].kind === "row" && !turns) last.blocks.push(block);
    else pieces.push({ first: index, blocks: [block], page: turns ? block.page : 0 });
    page = block.page + block.page_turns.length;
  }
  return pieces;
}

function drawTable({ first, blocks }: Piece, marked: Passage | null) {
  return (
    <div class="sheet-table" tabIndex={0} role="group" aria-label="Table">
      <table>
        <tbody>
          {blocks.map((block, index) => {
            const letters = new Letters(block);
            return (
              <tr key={index}>
                {letters.cells.map((cell) => (
                  <td key={cell.start} dir="auto">
                    {letters.draw(cell, marked?.block === first + index ? marked : null)}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

function drawBlock(block: Block, marked: Passage | null) {
  const { kind, level, marker } = block;
  const letters = new Letters(block);
  const text = letters.draw(letters.whole, marked);
  const style = { "--indent": Math.min(level, MAX_INDENT) };
  if (kind === "heading") {
    // The pane's own heading is of the second rank.
    const Heading = (["h3", "h4", "h5"] as const)[level - 1] ?? "h6";
    return (
      <Heading dir="auto">
        {marker && `${marker} `}
        {text}
      </Heading>
    );
  }
  if (kind === "code")
    return (
      <pre style={style} tabIndex={0}>
        {text}
      </pre>
    );
  return (
    <p dir="auto" style={style}>
      {kind === "item" && <span class="sheet-marker">{marker ?? "•"} </span>}
      {text}
    </p>
  );
}

function PieceView({ piece, marked }: { piece: Piece; marked: Passage | null }) {
  // A long handout has thousands, and a click changes two.
  return useMemo(
    () => (
      <>
        {piece.page > 0 && <div class="page-break">Page {piece.page}</div>}
        {piece.blocks[0].kind === "row"
          ? drawTable(piece, marked)
          : drawBlock(piece.blocks[0], marked)}
      </>
    ),
    [piece, marked],
  );
}

/** A handout's words, always as text. */
export function SheetView({ sheet, marked }: { sheet: Sheet; marked: Passage | null }) {
  const pieces = useMemo(() => piecesOf(sheet), [sheet]);
  const holder = marked && pieces.findLast(({ first }) => first <= marked.block);
  const exists = marked !== null && marked.block < sheet.blocks.length;
  return (
    <div class="sheet">
      {pieces.map((piece) => (
        <PieceView
          key={piece.first}
          piece={piece}
          marked={exists && piece === holder ? marked : null}
        />
      ))}
    </div>
  );
}

import { type ReactNode, useState } from "react";
import { Button } from "../../controls/index.ts";

interface Paging {
  first: number;
  end: number;
  /** Buttons to the neighbouring pages, where there are any. */
  earlier: ReactNode;
  later: ReactNode;
}

/** Shows a long list a page at a time, beginning with the page that holds `current` whenever that changes. */
export function usePaging(count: number, size: number, current = 0): Paging {
  const [turned, setTurned] = useState({ current, page: Math.floor(current / size) });
  const wanted = turned.current === current ? turned.page : Math.floor(current / size);
  const page = Math.max(0, Math.min(wanted, Math.ceil(count / size) - 1));
  const [first, end] = [page * size, Math.min(count, (page + 1) * size)];
  const turn = (by: number, label: string): ReactNode => (
    <Button small variant="quiet" onPress={() => setTurned({ current, page: page + by })}>
      {label}
    </Button>
  );
  return {
    first,
    end,
    earlier: first > 0 && turn(-1, `${first} before`),
    later: end < count && turn(1, `${count - end} more`),
  };
}

import type { UseQueryResult } from '@tanstack/react-query';
import { Inbox } from 'lucide-react';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { EmptyState } from '#ui/states.tsx';
import { Loaded } from '#widgets/loaded.tsx';
import { Pager } from '#widgets/pager.tsx';

interface PagedProps<Item> {
  readonly query: UseQueryResult<ComponentProps<typeof Pager>['of'] & { readonly Items: Item[] }>;
  readonly empty: string;
  readonly onPage: (page: number) => void;
  readonly children: (items: Item[]) => ReactNode;
}

export function Paged<Item>({ query, empty, onPage, children }: PagedProps<Item>): ReactElement {
  return (
    <Loaded query={query}>
      {(page) => (
        <>
          {page.Items.length === 0 ? <EmptyState icon={Inbox} title={empty} /> : children(page.Items)}
          <Pager of={page} onChange={onPage} />
        </>
      )}
    </Loaded>
  );
}

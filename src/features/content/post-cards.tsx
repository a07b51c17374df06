import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { languageTag } from '#client/i18n.ts';
import { PATHS } from '#contract/paths.ts';
import type { BlogCategory, BlogPostSummary } from '#contract/routes/content.ts';
import { classes } from '#ui/classes.ts';
import styles from './post-cards.module.scss';

// A post's day is the same in every timezone.
const DAY = new Intl.DateTimeFormat(languageTag, { dateStyle: 'long', timeZone: 'UTC' });

export function PostDate({ date }: { readonly date: string }): ReactElement | null {
  const ms = Date.parse(date);

  return Number.isNaN(ms) ? null : <time dateTime={date}>{DAY.format(ms)}</time>;
}

interface PostCardsProps {
  readonly posts: readonly BlogPostSummary[];
  readonly categories: readonly BlogCategory[];
  /** Under a heading of their own, and all of one size. */
  readonly isFurtherReading?: boolean;
}

export function PostCards({ posts, categories, isFurtherReading }: PostCardsProps): ReactElement {
  const Heading = isFurtherReading ? 'h3' : 'h2';

  return (
    <ul className={classes(styles.cards, !isFurtherReading && styles.withLead)}>
      {posts.map((post) => {
        const path = `${PATHS.blog}/${post.CategoryPermalink}/${post.Permalink}`;
        const category = categories.find(({ Permalink }) => Permalink === post.CategoryPermalink);

        return (
          <li key={path} className={styles.card}>
            {post.ImageUrl && <img src={post.ImageUrl} alt="" loading="lazy" />}
            <div className={styles.words}>
              <strong lang={category?.Language}>{category?.Title}</strong>
              <Heading lang={post.Language}>
                <Link href={path}>{post.Title}</Link>
              </Heading>
              <p lang={post.Language}>{post.Description}</p>
              <PostDate date={post.Date} />
            </div>
          </li>
        );
      })}
    </ul>
  );
}
